"""A page of Help: text and pictures, put together as HTML."""

from html import escape
from typing import NamedTuple

from PySide6.QtGui import QImage

from sudoku_gui.ui.kit import theme


class Link(NamedTuple):
    text: str
    page: str


class Page:
    """A page of Help under construction. All text is escaped, so translations need no markup."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.images: dict[str, QImage] = {}
        self._parts = [f"<h2>{escape(title)}</h2>"]

    def html(self) -> str:
        return "".join(self._parts)

    def heading(self, text: str) -> None:
        self._parts.append(f"<h3>{escape(text)}</h3>")

    def text(self, *paragraphs: str) -> None:
        self._parts += map(_paragraph, paragraphs)

    def code(self, title: str, text: str) -> None:
        style = "white-space: pre-wrap; margin-top: 2px"
        self._parts.append(f'<p style="margin-bottom: 0"><b>{escape(title)}</b></p>')
        self._parts.append(f'<pre style="{style}">{escape(text)}</pre>')

    def links(self, links: list[Link]) -> None:
        self._parts.append(f"<p>{' &nbsp;·&nbsp; '.join(map(_anchor, links))}</p>")

    def figure(self, image: QImage, caption: str, *beside: str | tuple[Link, str]) -> None:
        """Add a picture, with paragraphs beside it. A pair is a term and what it means."""
        picture, width = self._embed(image), image.deviceIndependentSize().toSize().width()
        self._parts.append(
            f'<table style="margin-top: 6px"><tr><td width="{width + 16}">{picture}</td>'
            f"<td>{''.join(map(_paragraph, beside))}{_caption(caption)}</td></tr></table>"
        )

    def table(self, rows: list[tuple[str, str]]) -> None:
        cells = "".join(
            f'<tr><td width="190"><b>{escape(term)}</b></td><td>{escape(meaning)}</td></tr>'
            for term, meaning in rows
        )
        self._parts.append(f'<table cellpadding="2" style="margin-top: 6px">{cells}</table>')

    def _embed(self, image: QImage) -> str:
        name, size = f"picture-{len(self.images)}", image.deviceIndependentSize().toSize()
        self.images[name] = image
        return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'


def _caption(text: str) -> str:
    return f'<p style="color: {theme.current().muted.name()}">{escape(text)}</p>'


def _paragraph(text: str | tuple[Link, str]) -> str:
    if isinstance(text, str):
        return f"<p>{escape(text)}</p>"
    return f"<p><b>{_anchor(text[0])}</b><br>{escape(text[1])}</p>"


def _anchor(link: Link) -> str:
    colour = theme.current().accent.name()
    return f'<a href="{link.page}" style="color: {colour}">{escape(link.text)}</a>'
