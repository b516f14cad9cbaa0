"""Tables as CSV that a spreadsheet opens as it was meant."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

# What a spreadsheet would take for a formula or a number.
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|\d*\.?\d*$")


def as_text(text: str) -> str:
    """Keep a user's words from being read as a formula or a number."""
    return f"'{text}" if _NOT_TEXT.match(text) else text


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Write a table. Excel needs the byte order mark to know UTF-8."""
    file = StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")
