"""A correct checker that compares every pair of queens, and nothing else."""


def check_board(board):
    n = len(board)
    queens = [(r, c) for r in range(n) for c in range(n) if board[r][c]]
    for i, (r1, c1) in enumerate(queens):
        for r2, c2 in queens[i + 1 :]:
            if r1 == r2 or c1 == c2 or r1 - c1 == r2 - c2 or r1 + c1 == r2 + c2:
                return False
    return True
