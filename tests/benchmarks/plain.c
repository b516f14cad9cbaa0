/* Classic backtracking as the Code panel lists it, for a peer in speed. Prints its steps. */
#include <stdio.h>

static int board[9][9];
static long long steps;

static int fits(int row, int column, int digit) {
    int top = row - row % 3, left = column - column % 3;
    for (int i = 0; i < 9; i++)
        if (digit == board[row][i] || digit == board[i][column]) return 0;
    for (int down = 0; down < 3; down++)
        for (int across = 0; across < 3; across++)
            if (digit == board[top + down][left + across]) return 0;
    return 1;
}

static int solve(int cell) {
    while (cell < 81 && board[cell / 9][cell % 9]) cell++;
    if (cell == 81) return 1;
    int row = cell / 9, column = cell % 9;
    for (int digit = 1; digit <= 9; digit++) {
        steps++; /* a reject or a place */
        if (!fits(row, column, digit)) continue;
        board[row][column] = digit;
        if (solve(cell + 1)) return 1;
        board[row][column] = 0;
        steps++; /* an undo */
    }
    return 0;
}

int main(int count, char **words) {
    for (int cell = 0; count > 1 && cell < 81; cell++)
        board[cell / 9][cell % 9] = words[1][cell] == '.' ? 0 : words[1][cell] - '0';
    solve(0);
    printf("%lld\n", steps);
}
