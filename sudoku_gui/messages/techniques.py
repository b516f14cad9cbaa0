"""The names of the grades, families and techniques, and what Help says about each."""

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.families import Family
from sudoku_gui.logic.grade import GENTLE, Grade, PuzzleKind, kind_of
from sudoku_gui.logic.grading import Grading
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import sentences


def grade_name(grade: PuzzleKind) -> str:
    return {
        GENTLE: _("Gentle"),
        Grade.EASY: _("Easy"),
        Grade.MEDIUM: _("Medium"),
        Grade.HARD: _("Hard"),
        Grade.EXPERT: _("Expert"),
        Grade.EXTREME: _("Extreme"),
    }[grade]


def grade_choice(grade: PuzzleKind) -> str:
    """Word a grade as an entry of a menu."""
    return f"{grade_name(grade)}  —  {grade_help(grade)}"


def grade_help(grade: PuzzleKind) -> str:
    return {
        GENTLE: _("An easy one with 36 clues or more."),
        Grade.EASY: _("Singles are enough."),
        Grade.MEDIUM: _("Needs locked candidates or pairs."),
        Grade.HARD: _("Needs harder patterns, such as triples, fish or wings."),
        Grade.EXPERT: _("Needs chains, finned fish or the like."),
        Grade.EXTREME: _("Needs more than plain chains."),
    }[grade]


def grading_text(grading: Grading, blanks: int) -> str:
    """Name the kind of a puzzle, without giving away what the puzzle needs."""
    if not grading.rating:
        return _("Every cell is already filled.")
    return _("{grade}.").format(grade=grade_name(kind_of(grading.grade, blanks)))


def rating_text(grading: Grading | None, blanks: int) -> str:
    """Give the kind, the rating and the hardest technique. A puzzle with no grade has none."""
    if not grading:
        return ""
    if not grading.rating:
        return grading_text(grading, blanks)
    rated = _("{grade}, rated {rating:.1f}.")
    if grading.hardest:
        hardest = _("Hardest technique: {technique}.")
        hardest = hardest.format(technique=technique_name(grading.hardest))
    else:
        hardest = _("Even forcing nets do not finish it.")
    kind = grade_name(kind_of(grading.grade, blanks))
    return sentences(rated.format(grade=kind, rating=grading.rating), hardest)


def family_name(family: Family) -> str:
    return {
        Family.SINGLES: _("Singles"),
        Family.LOCKED: _("Locked candidates"),
        Family.SUBSETS: _("Pairs, triples and quads"),
        Family.FISH: _("Fish"),
        Family.SINGLE_DIGIT: _("Patterns of one digit"),
        Family.WINGS: _("Wings"),
        Family.UNIQUENESS: _("Uniqueness"),
        Family.FINNED_FISH: _("Finned fish"),
        Family.CHAINS: _("Chains"),
        Family.SETS: _("Almost locked sets"),
        Family.FORCING: _("Forcing chains and nets"),
    }[family]


def technique_name(technique: Technique) -> str:
    return {
        Technique.FULL_HOUSE: _("Last empty cell"),
        Technique.HIDDEN_SINGLE: _("Hidden single"),
        Technique.NAKED_SINGLE: _("Naked single"),
        Technique.POINTING: _("Locked candidates (pointing)"),
        Technique.CLAIMING: _("Locked candidates (claiming)"),
        Technique.NAKED_PAIR: _("Naked pair"),
        Technique.NAKED_TRIPLE: _("Naked triple"),
        Technique.NAKED_QUAD: _("Naked quad"),
        Technique.HIDDEN_PAIR: _("Hidden pair"),
        Technique.HIDDEN_TRIPLE: _("Hidden triple"),
        Technique.HIDDEN_QUAD: _("Hidden quad"),
        Technique.X_WING: _("X-wing"),
        Technique.SWORDFISH: _("Swordfish"),
        Technique.JELLYFISH: _("Jellyfish"),
        Technique.FINNED_X_WING: _("Finned X-wing"),
        Technique.SASHIMI_X_WING: _("Sashimi X-wing"),
        Technique.FINNED_SWORDFISH: _("Finned swordfish"),
        Technique.SASHIMI_SWORDFISH: _("Sashimi swordfish"),
        Technique.FINNED_JELLYFISH: _("Finned jellyfish"),
        Technique.SASHIMI_JELLYFISH: _("Sashimi jellyfish"),
        Technique.SKYSCRAPER: _("Skyscraper"),
        Technique.TWO_STRING_KITE: _("Two-string kite"),
        Technique.EMPTY_RECTANGLE: _("Empty rectangle"),
        Technique.XY_WING: _("XY-wing"),
        Technique.XYZ_WING: _("XYZ-wing"),
        Technique.W_WING: _("W-wing"),
        Technique.UNIQUE_RECTANGLE_1: _("Unique rectangle, type 1"),
        Technique.UNIQUE_RECTANGLE_2: _("Unique rectangle, type 2"),
        Technique.UNIQUE_RECTANGLE_3: _("Unique rectangle, type 3"),
        Technique.UNIQUE_RECTANGLE_4: _("Unique rectangle, type 4"),
        Technique.UNIQUE_RECTANGLE_5: _("Unique rectangle, type 5"),
        Technique.UNIQUE_RECTANGLE_6: _("Unique rectangle, type 6"),
        Technique.HIDDEN_RECTANGLE: _("Hidden rectangle"),
        Technique.BUG_PLUS_ONE: _("BUG+1"),
        Technique.CHAIN: _("Alternating inference chain"),
        Technique.LOOP: _("Loop"),
        Technique.GROUPED_CHAIN: _("Grouped chain"),
        Technique.GROUPED_LOOP: _("Grouped loop"),
        Technique.SUE_DE_COQ: _("Sue de Coq"),
        Technique.ALS_XZ: _("ALS-XZ"),
        Technique.ALS_XY_WING: _("ALS-XY-wing"),
        Technique.FORCING_CHAIN: _("Forcing chain"),
        Technique.FORCING_NET: _("Forcing net"),
    }[technique]


def technique_help(technique: Technique) -> str:
    """Explain how the technique works in general.

    A hint shows it alone, so none leans on another.
    """
    return {
        Technique.FULL_HOUSE: _(
            "When a row, column or box has one empty cell, the one missing digit goes there."
        ),
        Technique.HIDDEN_SINGLE: _(
            "When a digit has only one place left in a row, column or box, it goes there."
        ),
        Technique.NAKED_SINGLE: _(
            "The digits that could still go in a cell are its candidates. When a cell has only "
            "one, that is its digit."
        ),
        Technique.POINTING: _(
            "When all of a box's places for a digit lie in one row or column, the digit cannot go "
            "in the rest of that row or column."
        ),
        Technique.CLAIMING: _(
            "When all of a row's or column's places for a digit lie in one box, the digit cannot "
            "go in the rest of that box."
        ),
        Technique.NAKED_PAIR: _(
            "When two cells of a row, column or box have just the same two candidates, they use "
            "up both digits, and its other cells cannot have them."
        ),
        Technique.NAKED_TRIPLE: _(
            "When three cells of a row, column or box have only three candidates between them, "
            "its other cells cannot have those digits. No cell needs to have all three."
        ),
        Technique.NAKED_QUAD: _(
            "When four cells of a row, column or box have only four candidates between them, its "
            "other cells cannot have those digits. No cell needs to have all four."
        ),
        Technique.HIDDEN_PAIR: _(
            "When two digits fit only in the same two cells of a row, column or box, those cells "
            "have no room for any other digit."
        ),
        Technique.HIDDEN_TRIPLE: _(
            "When three digits fit only in three cells of a row, column or box, those cells have "
            "no room for any other digit."
        ),
        Technique.HIDDEN_QUAD: _(
            "When four digits fit only in four cells of a row, column or box, those cells have no "
            "room for any other digit."
        ),
        Technique.X_WING: _(
            "When two rows have places for a digit only in the same two columns, it cannot go "
            "anywhere else in those columns. Rows and columns can swap roles."
        ),
        Technique.SWORDFISH: _(
            "When three rows have places for a digit only within three columns, it cannot go "
            "anywhere else in those columns. Rows and columns can swap roles."
        ),
        Technique.JELLYFISH: _(
            "When four rows have places for a digit only within four columns, it cannot go "
            "anywhere else in those columns. Rows and columns can swap roles."
        ),
        Technique.FINNED_X_WING: _(
            "Two rows have places for a digit only within two columns, but for a few in one box, "
            "the fins. Either a fin takes the digit or the rows use up the columns, so the other "
            "cells of those columns in the fins’ box cannot. Rows and columns can swap roles."
        ),
        Technique.SASHIMI_X_WING: _(
            "Two rows have places for a digit only within two columns, but for fins in one box, "
            "and one row has just a single place besides its fins. The other cells of those "
            "columns in the fins’ box still cannot take the digit. Rows and columns can swap "
            "roles."
        ),
        Technique.FINNED_SWORDFISH: _(
            "Three rows have places for a digit only within three columns, but for a few in one "
            "box, the fins. Either a fin takes the digit or the rows use up the columns, so the "
            "other cells of those columns in the fins’ box cannot. Rows and columns can swap "
            "roles."
        ),
        Technique.SASHIMI_SWORDFISH: _(
            "Three rows have places for a digit only within three columns, but for fins in one "
            "box, and one row has just a single place besides its fins. The other cells of those "
            "columns in the fins’ box still cannot take the digit. Rows and columns can swap "
            "roles."
        ),
        Technique.FINNED_JELLYFISH: _(
            "Four rows have places for a digit only within four columns, but for a few in one box, "
            "the fins. Either a fin takes the digit or the rows use up the columns, so the other "
            "cells of those columns in the fins’ box cannot. Rows and columns can swap roles."
        ),
        Technique.SASHIMI_JELLYFISH: _(
            "Four rows have places for a digit only within four columns, but for fins in one box, "
            "and one row has just a single place besides its fins. The other cells of those "
            "columns in the fins’ box still cannot take the digit. Rows and columns can swap "
            "roles."
        ),
        Technique.SKYSCRAPER: _(
            "Two rows, or two columns, each have two places for a digit, and one place of each "
            "lines up. One of the other two places must take the digit, so a cell that sees both "
            "cannot. Cells see each other when they share a row, column or box."
        ),
        Technique.TWO_STRING_KITE: _(
            "A row and a column each have two places for a digit, and one place of each lies in "
            "the same box. One of the other two places must take the digit, so a cell that sees "
            "both cannot."
        ),
        Technique.EMPTY_RECTANGLE: _(
            "A box's places for a digit form a cross of one row and one column. A line outside "
            "the box has two places for it, one in line with an arm of the cross. The digit "
            "cannot go where the other arm lines up with the other place."
        ),
        Technique.XY_WING: _(
            "A cell with candidates X and Y sees one cell with X and Z and another with Y and Z. "
            "One of those two must be Z, so a cell that sees both cannot be."
        ),
        Technique.XYZ_WING: _(
            "A cell with candidates X, Y and Z sees one cell with X and Z and another with Y and "
            "Z. One of the three must be Z, so a cell that sees all three cannot be."
        ),
        Technique.W_WING: _(
            "Two cells have only X and Z, and between them see every place for X in some row, "
            "column or box. They cannot both be X, so a cell that sees both cannot be Z."
        ),
        Technique.UNIQUE_RECTANGLE_1: _(
            "If the corners of a rectangle in two boxes held just two digits, the digits could be "
            "swapped for a second solution. So in a puzzle with one solution, when three corners "
            "have only those two candidates, the fourth is neither."
        ),
        Technique.UNIQUE_RECTANGLE_2: _(
            "In a puzzle with one solution, a rectangle in two boxes cannot hold just two digits. "
            "When two neighbouring corners have the same one extra candidate, and the others "
            "none, one of the two takes it, so a cell that sees both cannot."
        ),
        Technique.UNIQUE_RECTANGLE_3: _(
            "In a puzzle with one solution, a rectangle in two boxes cannot hold just two digits. "
            "When only two neighbouring corners have extra candidates, one of them takes an "
            "extra, so the two count as one cell in a naked pair, triple or quad."
        ),
        Technique.UNIQUE_RECTANGLE_4: _(
            "In a puzzle with one solution, a rectangle in two boxes cannot hold just two digits. "
            "When two neighbouring corners have only X and Y, and one of the other two must be X, "
            "neither of those can be Y."
        ),
        Technique.UNIQUE_RECTANGLE_5: _(
            "In a puzzle with one solution, a rectangle in two boxes cannot hold just two digits. "
            "When two opposite corners, or three corners, have the same one extra candidate, one "
            "of them takes it, so a cell that sees them all cannot."
        ),
        Technique.UNIQUE_RECTANGLE_6: _(
            "In a puzzle with one solution, a rectangle in two boxes cannot hold just two digits. "
            "When two opposite corners have only X and Y, and both rows or both columns keep X "
            "within the rectangle, the other two corners cannot be X."
        ),
        Technique.HIDDEN_RECTANGLE: _(
            "In a puzzle with one solution, a rectangle in two boxes cannot hold just two digits. "
            "When one corner has only X and Y, and the row and column of the opposite corner keep "
            "X within the rectangle, that opposite corner cannot be Y."
        ),
        Technique.BUG_PLUS_ONE: _(
            "A board where every empty cell has two candidates, and every missing digit two "
            "places in each row, column and box, is a “bivalue universal grave”: it cannot have "
            "exactly one solution. When one extra candidate is all that prevents this, that "
            "candidate is right."
        ),
        Technique.CHAIN: _(
            "A strong link joins two candidates of which one must be right; a weak link joins two "
            "that cannot both be. In a chain that runs strong, weak, strong and ends strong, one "
            "of the two ends is right. Any candidate that conflicts with both ends is wrong."
        ),
        Technique.LOOP: _(
            "A chain alternates strong links, where one end must be right, and weak links, where "
            "both cannot be. When it closes into a loop, every weak link has one right end too, so "
            "any candidate that conflicts with both ends of a weak link is wrong."
        ),
        Technique.GROUPED_CHAIN: _(
            "Where a line crosses a box, a digit’s two or three places can count as one candidate, "
            "which is right if any of them is. With such groups, a chain of strong and weak links "
            "still has one right end, and any candidate that conflicts with both ends is wrong."
        ),
        Technique.GROUPED_LOOP: _(
            "Where a line crosses a box, a digit’s two or three places can count as one candidate. "
            "When a chain through such groups closes into a loop, every weak link has one right "
            "end, so any candidate that conflicts with both ends of a weak link is wrong."
        ),
        Technique.SUE_DE_COQ: _(
            "Two or three cells where a line crosses a box have at least two digits to spare. "
            "Other cells of the line take some of those, and other cells of the box take the rest. "
            "Then every digit is used, so the rest of the line loses the line’s digits, and the "
            "rest of the box the box’s."
        ),
        Technique.ALS_XZ: _(
            "An almost locked set (ALS) is some cells of a row, column or box with one more "
            "candidate than cells, so it lacks just one of them. When two such sets cannot both "
            "have X, one of them has all its other digits. If both have Z, a cell that sees every "
            "Z in them cannot be Z."
        ),
        Technique.ALS_XY_WING: _(
            "An almost locked set (ALS) is some cells of a row, column or box with one more "
            "candidate than cells, so it lacks just one of them. When a middle set cannot share X "
            "with one set, nor Y with another, one of those two has all its other digits. If both "
            "have Z, a cell that sees every Z in them cannot be Z."
        ),
        Technique.FORCING_CHAIN: _(
            "Take each candidate of a cell in turn, or each place for a digit in a row, column or "
            "box, and follow a chain from it. One of them is right, so a candidate that every "
            "chain rules out is wrong."
        ),
        Technique.FORCING_NET: _(
            "Suppose that a candidate is right, and fill in the singles that follow. If that "
            "leaves a cell with no digit, or a digit with no place, the candidate is wrong. Only "
            "the steps that the contradiction needs are shown."
        ),
    }[technique]
