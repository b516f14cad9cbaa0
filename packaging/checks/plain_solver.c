/* A student's solver for the installed app to build and review. 回溯法 */
#include <stdio.h>

int board[9][9] = {
    {5, 3, 0, 0, 7, 0, 0, 0, 0}, {6, 0, 0, 1, 9, 5, 0, 0, 0}, {0, 9, 8, 0, 0, 0, 0, 6, 0},
    {8, 0, 0, 0, 6, 0, 0, 0, 3}, {4, 0, 0, 8, 0, 3, 0, 0, 1}, {7, 0, 0, 0, 2, 0, 0, 0, 6},
    {0, 6, 0, 0, 0, 0, 2, 8, 0}, {0, 0, 0, 4, 1, 9, 0, 0, 5}, {0, 0, 0, 0, 8, 0, 0, 7, 9},
};

int fits(int row, int column, int digit) {
    for (int k = 0; k < 9; k++) {
        if (board[row][k] == digit || board[k][column] == digit) return 0;
        if (board[row / 3 * 3 + k / 3][column / 3 * 3 + k % 3] == digit) return 0;
    }
    return 1;
}

int solve(int cell) {
    int row = cell / 9, column = cell % 9;
    if (cell == 81) return 1;
    if (board[row][column]) return solve(cell + 1);
    for (int digit = 1; digit <= 9; digit++) {
        if (!fits(row, column, digit)) continue;
        board[row][column] = digit;
        if (solve(cell + 1)) return 1;
        board[row][column] = 0;
    }
    return 0;
}

int main(void) {
    solve(0);
    for (int k = 0; k < 81; k++) printf(k % 9 < 8 ? "%d " : "%d\n", board[k / 9][k % 9]);
    return 0;
}
