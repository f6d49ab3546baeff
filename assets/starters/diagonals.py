# checkboard search: diagonals size=N board=cells symbols=1,2
N = 3
TARGET = 6  # Later, try 10 on 4 by 4, and 16 on 5 by 5.

# The cell in a row and a column is cells[row * N + col].
# -1 is undecided, 0 is empty, 1 is \ and 2 is /.
cells = [-1] * (N * N)


# Decide cells[index] and all the cells after it, so that
# no two diagonals share a point. Call extend again for
# the next cell. Print each board with TARGET diagonals.
def extend(index):
    pass  # Put your code in place of this line.


extend(0)
