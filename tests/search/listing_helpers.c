/* What the listings in C call, written from the definitions alone. */
#include <stdbool.h>
#include <stdio.h>

enum { EMPTY = 0, NONE = -1 };
typedef struct { int count, at[9]; } List;
typedef struct { int count, cell[9], digit[9]; } Moves;

/* Units 0-8 are the rows, 9-17 the columns and 18-26 the boxes. */
int cell_of(int unit, int i) {
  int n = unit % 9;
  if (unit < 18) return unit < 9 ? n * 9 + i : i * 9 + n;
  return n / 3 * 27 + n % 3 * 3 + i / 3 * 9 + i % 3;
}

bool are_peers(int a, int b) {
  bool same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
  return a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box);
}

bool fits(int board[81], int cell, int digit) {
  for (int peer = 0; peer < 81; peer++)
    if (board[peer] == digit && are_peers(cell, peer)) return false;
  return true;
}

int first_from(int board[81], int unit) {
  for (int i = 0; i < 81; i++)
    if (board[cell_of(unit + i / 9, i % 9)] == EMPTY) return cell_of(unit + i / 9, i % 9);
  return NONE;
}

int first_empty(int board[81]) { return first_from(board, 0); }
int first_in_columns(int board[81]) { return first_from(board, 9); }
int first_in_boxes(int board[81]) { return first_from(board, 18); }
bool is_full(int board[81]) { return first_empty(board) == NONE; }

bool has_clash(int board[81]) {
  for (int cell = 0; cell < 81; cell++)
    if (!fits(board, cell, board[cell])) return true;
  return false;
}

List candidates(int board[81], int cell) {
  List list = {0};
  for (int digit = 1; digit <= 9; digit++)
    if (fits(board, cell, digit)) list.at[list.count++] = digit;
  return list;
}

List reversed(List list) {
  List back = {list.count};
  for (int i = 0; i < list.count; i++) back.at[i] = list.at[list.count - 1 - i];
  return back;
}

int least_by(int board[81], int sign) {
  int best = NONE;
  for (int cell = 0; cell < 81; cell++)
    if (board[cell] == EMPTY
        && (best == NONE
            || sign * candidates(board, cell).count < sign * candidates(board, best).count))
      best = cell;
  return best;
}

int fewest_candidates(int board[81]) { return least_by(board, 1); }
int most_candidates(int board[81]) { return least_by(board, -1); }

List ranked(int board[81], int cell, bool misfits_too) {
  List list = {0};
  int effects[10] = {0};
  for (int digit = 1; digit <= 9; digit++)
    for (int peer = 0; peer < 81; peer++)
      effects[digit] += are_peers(cell, peer) && !board[peer] && fits(board, peer, digit);
  for (int effect = 0; effect <= 20; effect++)
    for (int digit = 1; digit <= 9; digit++)
      if (effects[digit] == effect && (misfits_too || fits(board, cell, digit)))
        list.at[list.count++] = digit;
  return list;
}

List ranked_digits(int board[81], int cell) { return ranked(board, cell, true); }
List ranked_candidates(int board[81], int cell) { return ranked(board, cell, false); }

Moves moves_in(int cell, List digits) {
  Moves moves = {digits.count};
  for (int i = 0; i < digits.count; i++) moves.cell[i] = cell, moves.digit[i] = digits.at[i];
  return moves;
}

/* Finds the first cell with just so many candidates, or digit with so many places in a unit. */
bool demand_with(int board[81], int count, bool units_too, Moves *moves) {
  for (int cell = 0; cell < 81; cell++)
    if (!board[cell] && (*moves = moves_in(cell, candidates(board, cell))).count == count)
      return true;
  for (int demand = 0; units_too && demand < 27 * 9; demand++) {
    int digit = demand % 9 + 1, held = false;
    moves->count = 0;
    for (int i = 0; i < 9; i++) {
      int cell = cell_of(demand / 9, i);
      held |= board[cell] == digit;
      if (!board[cell] && fits(board, cell, digit))
        moves->cell[moves->count] = cell, moves->digit[moves->count++] = digit;
    }
    if (!held && moves->count == count) return true;
  }
  return false;
}

bool has_blocked_cell(int board[81]) { return demand_with(board, 0, false, &(Moves){0}); }
bool has_blocked_cell_or_digit(int board[81]) { return demand_with(board, 0, true, &(Moves){0}); }

Moves single(int board[81]) {
  Moves moves;
  return demand_with(board, 1, true, &moves) ? moves : (Moves){0};
}

void note(const char *role, int board[81]) {
  printf("%s ", role);
  for (int cell = 0; cell < 81; cell++) putchar('0' + board[cell]);
  putchar('\n');
}
