N = 4  # Checkboard sets N to the board's size.


# board is a list of N rows, each of N squares.
# board[row][col] is True where a queen stands.
# Return True if no two queens attack each other,
# and otherwise False.
def check_board(board):
    pass  # Put your code in place of this line.
