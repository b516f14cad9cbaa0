"""A student's solver for the installed app to review. It has workers check its answer."""

import multiprocessing

puzzle = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
board = [[int(digit) for digit in puzzle[start : start + 9]] for start in range(0, 81, 9)]


def solve(cell=0):
    if cell == 81:
        return True
    row, column = divmod(cell, 9)
    if board[row][column]:
        return solve(cell + 1)
    box = [board[row // 3 * 3 + k // 3][column // 3 * 3 + k % 3] for k in range(9)]
    for digit in set(range(1, 10)) - {*board[row], *(each[column] for each in board), *box}:
        board[row][column] = digit
        if solve(cell + 1):
            return True
        board[row][column] = 0
    return False


def total(row):
    return sum(row)


if __name__ == "__main__":
    solve()
    for method in multiprocessing.get_all_start_methods():
        with multiprocessing.get_context(method).Pool(1) as pool:
            assert pool.map_async(total, board).get(timeout=20) == [45] * 9
