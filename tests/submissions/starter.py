"""A correct checker in a file shaped like the course's starter."""

from cs1lib import *

WIN_SIZE = 500
N = 4
CELL_SIZE = WIN_SIZE // N
LAST = N - 1

board_lol = [[False] * N for _ in range(N)]


def is_attacked(board, row, col):
    for down, right in [(0, 1), (1, -1), (1, 0), (1, 1)]:
        r, c = row + down, col + right
        while 0 <= r <= LAST and 0 <= c <= LAST:
            if board[r][c]:
                return True
            r, c = r + down, c + right
    return False


def check_board(board):
    for row in range(N):
        for col in range(N):
            if board[row][col] and is_attacked(board, row, col):
                return False
    return True


def toggle(x, y):
    row, col = y // CELL_SIZE, x // CELL_SIZE
    board_lol[row][col] = not board_lol[row][col]


def draw():
    clear()
    if not check_board(board_lol):
        draw_text("The End", 150, 250)


set_clear_color(1, 1, 1)
start_graphics(draw, width=WIN_SIZE, height=WIN_SIZE, mouse_press=toggle)
