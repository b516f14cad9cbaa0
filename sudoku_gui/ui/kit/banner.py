"""The one place for messages, so that no dialog ever covers the board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.access import Role, announce, describe
from sudoku_gui.ui.kit.actions import action
from sudoku_gui.ui.kit.glyphs import Glyph, GlyphButton, draw_glyph, square
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import button, row
from sudoku_gui.ui.panels.board.names import CellLabel

_GLYPHS = {Tone.GOOD: Glyph.TICK, Tone.WARN: Glyph.WARNING, Tone.BAD: Glyph.CROSS}
_EXPIRY_MS = 6000
_MOST_OFFERS = 2
_QUIET = "font-weight: normal"


class Offer(NamedTuple):
    """A link at the end of the banner."""

    text: str
    accept: Callable[[], object]
    # Whether it is drawn lightly, because it is there most of the time.
    quiet: bool = False


@dataclass(frozen=True)
class Message:
    text: str
    tone: Tone = Tone.ACCENT
    offers: Sequence[Offer] = ()
    # Work under way: the share of it that is done, or 0 if that is unknown.
    progress: float | None = None
    # Whether it outlasts an edit, because it is not about the puzzle.
    lasting: bool = False


class Banner(QWidget):
    """A bar that shows the verdict, unless a temporary message covers it."""

    def __init__(self) -> None:
        super().__init__()
        describe(self, Role.StatusBar, _("Messages"))
        self._verdict = Message("")
        self._temporary: Message | None = None
        self._over_clash = False
        self._text = CellLabel()
        self.hover = self._text.hover
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._links = [button("", partial(self._accept, n), "link") for n in range(_MOST_OFFERS)]
        self._close = GlyphButton(action(self, _("Dismiss"), self.dismiss), Glyph.CROSS, "link")
        self._expiry = QTimer(self, singleShot=True, interval=_EXPIRY_MS)
        self._expiry.timeout.connect(self.dismiss)
        layout = row(self._text, *self._links, self._close, gap=2)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._fit()
        self._refresh()

    @property
    def message(self) -> Message:
        return self._temporary or self._verdict

    @property
    def shows_error(self) -> bool:
        return self._temporary is not None and self._temporary.tone is Tone.BAD

    @property
    def tone(self) -> Tone:
        """The tone that is drawn. Over a clash a green tick would seem to call the board right."""
        tone = self.message.tone
        return Tone.ACCENT if tone is Tone.GOOD and self._over_clash else tone

    def set_over_clash(self, over_clash: bool) -> None:
        self._over_clash = over_clash
        self.update()

    def show_verdict(self, message: Message) -> None:
        changed = message.text != self._verdict.text
        self._verdict = message
        self._refresh()
        if changed and not self._temporary:
            announce(self, message.text)

    def show_message(self, message: Message) -> None:
        """Show a message over the verdict.

        Plain information expires. Warnings, errors, progress and offers stay until dealt with.
        """
        continued = message.progress is not None and self.message.progress is not None
        self._temporary = message
        self._expiry.stop()
        if message.tone in (Tone.ACCENT, Tone.GOOD) and not message.offers:
            self._expiry.start()
        self._refresh()
        if not continued:
            announce(self, message.text)

    def fail(self, text: str) -> None:
        self.show_message(Message(text, Tone.BAD))

    def puzzle_changed(self) -> None:
        if not self.message.lasting:
            self.dismiss()

    def mode_changed(self) -> None:
        """Take down an error, since the user has moved on from whatever failed."""
        if self.shows_error and not self.message.lasting:
            self.dismiss()

    def dismiss(self) -> None:
        self._temporary = None
        self._expiry.stop()
        self._refresh()

    def cancel_work(self) -> None:
        """Press Cancel, if work is shown to be under way."""
        if self.message.progress is not None and self.message.offers:
            self._accept(0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit()
        super().changeEvent(event)

    def _fit(self) -> None:
        self.setContentsMargins(px(self, 34), 0, 6, 0)
        # Room for two lines, so that a long message seldom moves the board.
        self.setMinimumHeight(self.fontMetrics().lineSpacing() * 2 + 2)

    def _accept(self, index: int) -> None:
        offer = self.message.offers[index]
        self.dismiss()
        offer.accept()

    def _refresh(self) -> None:
        message = self.message
        self._text.setText(message.text)
        for link, offer in zip_longest(self._links, message.offers):
            link.setText(offer.text if offer else "")
            link.setVisible(offer is not None)
            if link.styleSheet() != (sheet := _QUIET if offer and offer.quiet else ""):
                link.setStyleSheet(sheet)
        self._close.setVisible(self._temporary is not None and message.progress is None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, message, tone = theme.current(), self.message, self.tone
        ink, box = colours.ink[tone], QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.blend(colours.tint[tone], ink, 0.25))
            painter.setBrush(colours.tint[tone])
            painter.drawRoundedRect(box, 8, 8)
            glyph = _GLYPHS.get(tone, Glyph.INFO)
            centre = QPointF(px(self, 18), box.center().y())
            draw_glyph(painter, glyph, square(centre, px(self, 13)), ink)
            if message.progress:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(ink)
                width = (box.width() - 16) * message.progress
                painter.drawRoundedRect(QRectF(8, box.bottom() - 4, width, 3), 1.5, 1.5)


class BannerHandle:
    """One component's access to the banner. It can withdraw its own message, and no other."""

    def __init__(self, banner: Banner) -> None:
        self._banner = banner
        self._message: Message | None = None

    @property
    def shows_progress(self) -> bool:
        return self._message is not None and self._message.progress is not None

    def show_message(self, message: Message) -> None:
        self._message = message
        self._banner.show_message(message)

    def show_progress(self, text: str, cancel: Callable[[], object], progress: float = 0) -> None:
        """Show work under way, but not over an error that has come up since it began."""

        def cancel_work() -> None:
            self.withdraw()
            cancel()

        if not (self.shows_progress and self._banner.shows_error):
            offers = [Offer(_("Cancel"), cancel_work)]
            self.show_message(Message(text, offers=offers, progress=progress, lasting=True))

    def withdraw(self) -> None:
        if self._banner.message is self._message:
            self._banner.dismiss()
        self._message = None
