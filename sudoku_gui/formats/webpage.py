"""HTML as the text that a browser would show, with a semicolon between the cells of a table."""

from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser

from sudoku_gui.formats.cancellation import stop_if_cancelled
from sudoku_gui.formats.entry import Line
from sudoku_gui.formats.text.cells import plain

_BLOCKS = {"br", "p", "div", "li", "pre", "textarea", "caption", "h1", "h2", "h3", "h4", "title"}


def rendered(lines: list[Line]) -> Iterator[Line]:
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

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        stop_if_cancelled()
        if tag in ("td", "th"):
            self.rows[-1][1].append([])
        elif tag == "input" and dict(attrs).get("type") != "hidden":
            self.handle_data(dict(attrs).get("value") or "")
        else:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tr", "table") or (tag in _BLOCKS and len(self.rows[-1][1]) == 1):
            self.rows.append((self.getpos()[0], [[]]))

    def handle_data(self, data: str) -> None:
        is_indent = "\n" in data and data.isspace()
        if not is_indent and self.cdata_elem is None:
            self.rows[-1][1][-1].append(data)
