"""The techniques in families, as Help presents them, with a board to show each family on."""

from enum import StrEnum

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.specimens import specimens
from sudoku_gui.puzzle.grid import Grid


class Family(StrEnum):
    """The families of techniques, simplest first."""

    SINGLES = "singles"
    LOCKED = "locked"
    SUBSETS = "subsets"
    FISH = "fish"
    SINGLE_DIGIT = "single-digit"
    WINGS = "wings"
    UNIQUENESS = "uniqueness"
    FINNED_FISH = "finned-fish"
    CHAINS = "chains"
    SETS = "sets"
    FORCING = "forcing"


TECHNIQUES_OF = {
    Family.SINGLES: (Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE),
    Family.LOCKED: (Technique.POINTING, Technique.CLAIMING),
    Family.SUBSETS: (
        Technique.NAKED_PAIR,
        Technique.HIDDEN_PAIR,
        Technique.NAKED_TRIPLE,
        Technique.HIDDEN_TRIPLE,
        Technique.NAKED_QUAD,
        Technique.HIDDEN_QUAD,
    ),
    Family.FISH: (Technique.X_WING, Technique.SWORDFISH, Technique.JELLYFISH),
    Family.SINGLE_DIGIT: (
        Technique.SKYSCRAPER,
        Technique.TWO_STRING_KITE,
        Technique.EMPTY_RECTANGLE,
    ),
    Family.WINGS: (Technique.XY_WING, Technique.XYZ_WING, Technique.W_WING),
    Family.UNIQUENESS: (
        Technique.UNIQUE_RECTANGLE_1,
        Technique.UNIQUE_RECTANGLE_2,
        Technique.UNIQUE_RECTANGLE_3,
        Technique.UNIQUE_RECTANGLE_4,
        Technique.UNIQUE_RECTANGLE_5,
        Technique.UNIQUE_RECTANGLE_6,
        Technique.HIDDEN_RECTANGLE,
        Technique.BUG_PLUS_ONE,
    ),
    Family.FINNED_FISH: (
        Technique.FINNED_X_WING,
        Technique.SASHIMI_X_WING,
        Technique.FINNED_SWORDFISH,
        Technique.SASHIMI_SWORDFISH,
        Technique.FINNED_JELLYFISH,
        Technique.SASHIMI_JELLYFISH,
    ),
    Family.CHAINS: (
        Technique.CHAIN,
        Technique.LOOP,
        Technique.GROUPED_CHAIN,
        Technique.GROUPED_LOOP,
    ),
    Family.SETS: (Technique.SUE_DE_COQ, Technique.ALS_XZ, Technique.ALS_XY_WING),
    Family.FORCING: (Technique.FORCING_CHAIN, Technique.FORCING_NET),
}

# Our generator's puzzles, late in the solving, when few candidates are left to hide the pattern.
_EXAMPLES = {
    Family.SINGLES: (
        "948163572216857394357249618563781429721594836489632751635928...872415...194376285"
    ),
    Family.LOCKED: (
        "8436...7969738.4..152947836.187369.49345.876..7649..83725169348361874295489253617"
    ),
    Family.SUBSETS: (
        "3972..8541647583292853941677....32959..52...35329....6621479538459832671873..5942"
    ),
    Family.FISH: (
        "284751...931642857756893124.985372.66274193853.5268.7.8.9375..2563124798.729865.."
    ),
    Family.SINGLE_DIGIT: (
        "27463.8.11682.7.4353948126784137...66.75.83143.51647.87829461359567134824138..679"
    ),
    Family.WINGS: (
        ".2.84569.5..62384.6487193528..1.2564256384179.145.6238485931726..7268415162457983"
    ),
    Family.UNIQUENESS: (
        "69.3.21575.1.79362..35164983..7946.5..96358.445612897386...173913.9.72.69.7.635.1"
    ),
    Family.CHAINS: (
        ".8.342..5241596378.3.17824.372861...168459723459723..1.946.7.32.1.23.9..6239....7"
    ),
}


def example(family: Family) -> Position:
    """Return a position whose next hint is of this family.

    The harder families come up only after earlier eliminations, which their pencil marks hold.
    """
    if family in _EXAMPLES:
        return Position.start(Grid.from_line(_EXAMPLES[family]))
    return specimens(TECHNIQUES_OF[family][0])[0]
