"""HTML as the text that a browser would show, with a semicolon between the cells of a table."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser

from sudoku_gui.formats.cancellation import stop_if_cancelled
from sudoku_gui.formats.cells import plain
from sudoku_gui.formats.parsed import NumberedLine

_BLOCKS = {"br", "p", "div", "li", "pre", "textarea", "caption", "h1", "h2", "h3", "h4", "title"}
_VOID = {"br", "hr", "img", "input", "link", "meta"}
_HIDDEN = re.compile(r"(?i)^<script|^<style|display: *none|(?:[^:]\s|type=.?|lity: *)hidden\b")


def rendered(lines: list[NumberedLine]) -> Iterator[NumberedLine]:
    page = _Page()
    # The last tag brings out the last text, as close() would, but that can take quadratic time.
    with suppress(AssertionError):  # The parser's way to refuse a stray `<![`.
        page.feed("\n".join(text for _, text in lines) + "<p>")
    for number, cells in page.rows:
        texts = [plain("".join(cell)) for cell in cells]
        if len(texts) > 2:
            yield number, ";".join(" ".join(text.replace(";", ",").split()) for text in texts[1:])
        elif any(cells):
            yield from enumerate("".join(texts).strip("\n").split("\n"), number)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        # Each has its line in the source, and the pieces of text before and in each of its cells.
        self.rows: list[tuple[int, list[list[str]]]] = [(1, [[]])]
        self.hidden_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        stop_if_cancelled()
        self._break_row(tag)
        is_hidden = _HIDDEN.search(self.get_starttag_text() or "") is not None
        if tag in ("td", "th"):
            self.rows[-1][1].append([])
            self.hidden_depth = int(is_hidden)
        elif tag == "input" and not is_hidden:
            self.handle_data(dict(attrs).get("value") or "")
        elif tag not in _VOID and (is_hidden or self.hidden_depth):
            self.hidden_depth += 1

    def handle_endtag(self, tag: str) -> None:
        self._break_row(tag)
        self.hidden_depth = max(self.hidden_depth - (tag not in _VOID), 0)

    def handle_data(self, data: str) -> None:
        is_indent = "\n" in data and data.isspace()
        if not (is_indent or self.hidden_depth):
            self.rows[-1][1][-1].append(data)

    def _break_row(self, tag: str) -> None:
        if tag in ("tr", "table") or (tag in _BLOCKS and len(self.rows[-1][1]) == 1):
            self.rows.append((self.getpos()[0], [[]]))
