"""Finds the coded puzzles in a line: share links, game IDs and the like. Nothing is fetched."""

import re
from collections.abc import Callable

from sudoku_gui.formats.cancellation import stop_if_cancelled
from sudoku_gui.formats.entry import ReadResult
from sudoku_gui.formats.errors import Cause, ReadError
from sudoku_gui.formats.positions.coach import read_coach
from sudoku_gui.formats.positions.exchange import read_exchange
from sudoku_gui.formats.positions.fpuzzles import read_fpuzzles
from sudoku_gui.formats.positions.hodoku import read_hodoku
from sudoku_gui.formats.positions.json_line import read_json
from sudoku_gui.formats.positions.marks import read_candidate_string
from sudoku_gui.formats.positions.sudokuwiki import read_sudokuwiki
from sudoku_gui.formats.solo import solo_game

# Lists of plain puzzles and their solutions pass through here, and should do so quickly.
_MAY_BE_CODED = re.compile(r"[:+%SN]|s=")
_WHOLE_LINE_READERS = (read_json, solo_game, read_hodoku, read_candidate_string)
_LINKS = re.compile(
    r"""S9B(?P<sudokuwiki>[0-9a-z]{40,})
    | SCv7_32_(?P<coach>[0-9a-v]+)
    | sudokuexchange\.com/\S{0,80}?[?&;]s=(?P<exchange>[0-9A-Za-x]+)
    | (?:[?&]load=|fpuz(?:zles)?/?|/scl|/ctc|^\s*)(?P<fpuzzles>N4[I-S][-+/%$=0-9A-Za-z]{20,})""",
    re.VERBOSE,
)
_LINK_READERS: dict[str, Callable[[int, str], ReadResult]] = {
    "sudokuwiki": read_sudokuwiki,
    "coach": read_coach,
    "exchange": read_exchange,
    "fpuzzles": read_fpuzzles,
}
_ID_LINK = re.compile(
    r"f-puzzles\.com/?\?id=|sudokupad\.app/\S|crackingthecryptic\.com/\S|sudoku\.coach/\w+/s/"
)
# What decoding a damaged code can raise.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)


def take_codes(line: int, text: str) -> tuple[list[ReadResult], str]:
    """Return what the line's codes hold, and the rest of the line."""
    if len(text) < 729 and not _MAY_BE_CODED.search(text):
        return [], text
    for read in _WHOLE_LINE_READERS:
        if result := read(line, text):
            return [result], ""
    results: list[ReadResult] = []

    def take(link: re.Match[str]) -> str:
        stop_if_cancelled()
        site = str(link.lastgroup)
        try:
            results.append(_LINK_READERS[site](line, link[site]))
        except ReadError as error:
            error.line = line
            results.append(error)
        except _DAMAGE:
            results.append(ReadError(Cause.DAMAGED_LINK, line))
        return " "

    return results, _LINKS.sub(take, text)


def has_link_without_puzzle(text: str) -> bool:
    """Tell whether the text has a link that only names a puzzle on its site."""
    return _ID_LINK.search(text) is not None
