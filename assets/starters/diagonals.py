# checkboard search: diagonals size=N board=cells symbols=1,2
N = 3
TARGET = 6
# Row by row: -1 is undecided, 0 is empty, 1 is \ and 2 is /.
cells = [-1] * (N * N)


# Decide cells[index] and the cells after it. Print each
# board that has TARGET diagonals, of which no two touch.
def extend(index):
    pass  # Put your code in place of this line.


extend(0)
