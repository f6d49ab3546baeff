# N queens. Checkboard sets N to the size of the board.
N = 4


# board is a list of N rows, and a row is a list of N squares.
# board[row][col] is True where a queen stands.
# Return True if no two queens attack each other, or else False.
def check_board(board):
    pass  # Write your code in place of this line.
