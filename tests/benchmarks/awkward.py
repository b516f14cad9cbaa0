"""How the cost of reading grows on awkward input, and how soon a reading can be cancelled.

python -m tests.benchmarks.awkward [NAME ...] [--size BYTES]

Each input is read at that size, 1.4 MB unless given, and at ten times that. It passes if the larger
costs at most 14 times as much CPU time, or is refused within 3 s. "Stall" is the longest time by
the clock in which the larger reading would not have noticed a cancellation.
"""

import argparse
import io
import sys
import time

from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.parsed import count_puzzles
from sudoku_gui.formats.reader import read_stream
from tests.formats import samples
from tests.formats.samples import LINE, TEXTS

MOST_GROWTH, REFUSAL_SECONDS = 14, 3
# A puzzle at the start makes the reader go on to the end.
GRID = samples.compact() + "\n"


def repeated(start, part, end=""):
    return lambda size: (start + part * (size // len(part)) + end).encode()


def many_widths(size):
    widths = int(size**0.5 * 0.8)
    short = "1 0 2 0 3 0 4 0 5 0 6 0 7 0 8 0\n" * (size // 90)
    return (GRID + "".join("1 " * width + "\n" for width in range(10, widths)) + short).encode()


def sheets_sharing_a_part(size):
    corners = '<row r="1"><c r="A1"><v>1</v></c></row><row r="999"><c r="ALL999"><v>1</v></c></row>'
    return samples.zipped(samples.sharing_one_part(corners, size // 70_000))


def many_sheets(size):
    sheet = samples.sheet_data(samples.numbers())
    sheets = {f"S{number}": sheet for number in range(size // len(sheet))}
    return samples.zipped(samples.xlsx_parts(**sheets))


INPUTS = {
    "rows of many widths": many_widths,
    "one long XML attribute": repeated('<opensudoku><game note="', "a", '"/></opensudoku>'),
    "sheets sharing a part": sheets_sharing_a_part,
    "many sheets": many_sheets,
    "grids": repeated("", samples.framed() + "\n"),
    "one tall table": repeated(GRID, "1,,2,,3,,4,,5,,6,,7,,8,\n"),
    "arrays in one line": repeated("[", str(samples.numbers()) + ", ", "]"),
    "open brackets": repeated(GRID, "[[1, 2, 3, 4 "),
    "open comments": repeated(GRID + "[", "/* // # % "),
    "open quotes": repeated(GRID, "\"1 2 3 4 5 6 7 8 '"),
    "one long word": repeated(GRID, LINE),
    "spaces": repeated(GRID + "x", " ", "x"),
    "HTML tables": repeated("", TEXTS["html"]),
    "open HTML tags": repeated("<table>", "<td a='"),
    "links in one line": repeated("", TEXTS["f-puzzles"] + " "),
    "one long link": repeated(GRID + TEXTS["sudoku.coach"], "0"),
}


class Watch:
    """A `cancelled` that never says yes, and times the gaps between its calls."""

    def __init__(self):
        self.last, self.longest = time.monotonic(), 0.0

    def __call__(self):
        now = time.monotonic()
        self.last, self.longest = now, max(self.longest, now - self.last)
        return False


def cost(data):
    """Return the CPU seconds, the longest stall, and the cause if it was refused."""
    watch, start, cause = Watch(), time.process_time(), None
    try:
        assert count_puzzles(read_stream(io.BytesIO(data), cancelled=watch))
    except ReadError as error:
        cause = error.cause.name
    watch()
    return time.process_time() - start, watch.longest, cause


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", default=INPUTS)
    parser.add_argument("--size", type=int, default=1_400_000, metavar="BYTES")
    arguments, failures = parser.parse_args(), 0
    print(f"{'':24}{'small':>8}{'large':>8}{'growth':>8}{'stall':>8}")
    for name in arguments.names:
        small = min(cost(INPUTS[name](arguments.size))[0] for _ in range(2))
        large, stall, cause = cost(INPUTS[name](arguments.size * 10))
        passed = large <= small * MOST_GROWTH or (cause and large <= REFUSAL_SECONDS)
        failures += not passed
        figures = f"{small:7.2f}s{large:7.2f}s{large / small:7.1f}x{stall:7.2f}s"
        print(f"{name:24}{figures}  {'ok' if passed else 'SHORT'}  {cause or 'read'}", flush=True)
    return failures


if __name__ == "__main__":
    sys.exit(main())
