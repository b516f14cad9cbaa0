"""All that stands beside Play's board, or below it in an upright window.

The keys and the main button keep their places, counted from the foot. A hint takes the room above
them, then that of the clock, and only then that of the keys. Open guesses stand just above
the keys, unless a hint or a list is shown.
"""

from enum import Enum, auto

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import ngettext
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.caption import Caption
from sudoku_gui.ui.kit.scale import px, sized
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.widgets import Button, Scrolling, column, row, widget_with
from sudoku_gui.ui.modes.play.clock import ClockLine
from sudoku_gui.ui.modes.play.guess_card import GuessCard
from sudoku_gui.ui.modes.play.hint_card import HintCard
from sudoku_gui.ui.modes.play.list_card import ListCard
from sudoku_gui.ui.modes.play.more_tools import MoreTools
from sudoku_gui.ui.modes.play.solved_card import SolvedCard
from sudoku_gui.ui.panels.board.pad import Pad

ReasoningCard = HintCard | ListCard
SideCard = ReasoningCard | SolvedCard | MoreTools

# A key's height is a share of the window's and some design pixels. Neither falls as the text grows.
_KEY_SHARE, _BELOW_SHARE, _KEY_EXTRA = 0.089, 0.05, 17
# Below the board, the most of the mode's height that a card may take.
_MOST_BELOW = 0.5
# In design pixels, the room that is kept there for a hint.
_BRIEF_HINT = 58


class SideForm(Enum):
    ROOMY = auto()
    TIGHT = auto()
    BELOW = auto()


class CellsToGo(Caption):
    """Counts the empty cells, under a bar of how far the game has come."""

    def __init__(self) -> None:
        super().__init__(lines=2)
        self._share = 0.0

    def show_position(self, position: Position) -> None:
        left = position.board.count(0)
        self._share = 1 - left / max(position.puzzle.count(0), 1)
        text = ngettext("{count} cell to go", "{count} cells to go", left)
        self.setContentsMargins(0, px(self, 8), 0, 0)
        self.show_text(text.format(count=left), Tone.NEUTRAL)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours, height = theme.current(), px(self, 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1, colours.line), (self._share, colours.accent)):
                painter.setBrush(colour)
                bar = QRectF(0, 0, self.width() * share, height)
                painter.drawRoundedRect(bar, height / 2, height / 2)


class Side(QWidget):
    def __init__(
        self, clock: ClockLine, pad: Pad, ask: Button, cards: list[SideCard], guesses: GuessCard
    ) -> None:
        super().__init__()
        self._clock, self._pad, self._ask, self._cards = clock, pad, ask, cards
        self._guesses, self._try = guesses, Button(guesses.begin, "small", repeats=False)
        self._form = SideForm.ROOMY
        self._mode_height = 0
        # The height of the keys, and whether they stand in one row.
        self._keys = 0.0, False
        self.to_go, self.how = CellsToGo(), Caption()
        self.how.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._scrolling = Scrolling(column(*cards))
        self._scrolling.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # Its text changes at each press, which must not move it.
        sized(ask, 1.2).setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        helps = row(self._try, ask, gap=4)
        helps.setStretch(1, 1)
        self._foot_parts = column(pad.tools, helps)
        self._foot_parts.setStretch(0, 1)
        self._foot_parts.setStretch(1, 1)
        self._foot = widget_with(self._foot_parts)
        self._foot.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        pad.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        clock.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._parts = column(clock, self.to_go, self._scrolling, guesses, self.how, pad, self._foot)
        self._parts.setStretchFactor(self._scrolling, 1)
        self.setLayout(self._parts)

    def fit(self, form: SideForm, width: int, mode_height: int) -> None:
        self._form, self._mode_height = form, mode_height
        roomy, below, ways = form is SideForm.ROOMY, form is SideForm.BELOW, QBoxLayout.Direction
        self.setFixedWidth(width)
        for parts in (self._parts, self._foot_parts):
            parts.setSpacing(px(self, 10 if roomy else 4))
        # Level with the grid, whose numbers stand above it.
        self._parts.setContentsMargins(0, px(self, 14) if roomy else 0, 0, 0)
        self._foot_parts.setDirection(ways.LeftToRight if below else ways.TopToBottom)
        tall = px(self, 34 if form is SideForm.TIGHT else 46)
        self._ask.setFixedHeight(max(tall, self._ask.sizeHint().height()))
        self._try.setFixedHeight(self._ask.maximumHeight())
        self._try.setMinimumWidth(px(self, 110) if roomy else 0)
        for card in (*self._cards, self._guesses):
            card.set_wide(below)

    def show_card(self, card: SideCard | None, *, with_pad: bool) -> None:
        """Show one card or none, and as much of the rest as it leaves room for."""
        roomy, below = self._form is SideForm.ROOMY, self._form is SideForm.BELOW
        guessing = self._guesses.is_wanted
        self.how.set_size(1.3 if roomy and not (card or guessing) else 1, lines=1)
        if isinstance(card, ReasoningCard):
            spacious = isinstance(card, HintCard) and roomy and (card.is_brief or not with_pad)
            card.reasoning.set_large(spacious)
            # The key of a list may change from line to line, which must not move the other parts.
            card.reasoning.show_key(not card.reasoning.has_links)
        if isinstance(card, ListCard):
            card.share_room(cramped=False)
        if isinstance(card, SolvedCard):
            card.medal.show()
        self._fit_keys(one_row=below)
        self._show_tree(not (below and isinstance(card, MoreTools)))
        height = self._mode_height
        if below:
            guesses = [self._guesses] if guessing else []
            height = self._height_of([*guesses, self._pad, self._ask]) + px(self, _BRIEF_HINT)
        choices = self._choices(card, with_pad)
        for each in self._cards:
            each.setVisible(each is card)
        if card:
            _measure_afresh(card)
        parts = next((c for c in choices if self._height_of(c, card) <= height), choices[-1])
        if not below and (isinstance(card, MoreTools) or self._guesses in parts):
            parts = self._squeezed(parts, card)
        for part in (self._clock, self.to_go, self._guesses, self.how, self._pad, self._pad.tools):
            part.setVisible(part in parts)
        self._try.setVisible(with_pad)
        self._parts.setStretchFactor(self._guesses, int(card is None))
        self._foot.setVisible(self._ask in parts)
        self._scrolling.setVisible(card is not None)
        if isinstance(card, ReasoningCard) and card.reasoning.has_links:
            card.reasoning.show_key(True)
            _measure_afresh(card)
        needed = self._height_of(parts, card)
        if below:
            # A list has all that it may, or the board would change its size at each step.
            most, listing = int(self._mode_height * _MOST_BELOW), isinstance(card, ListCard)
            height = most if listing else max(height, min(needed, most))
        if card and needed > height:
            self._trim(card, parts, height)
        self.setFixedHeight(height)

    def _trim(self, card: SideCard, parts: list[QWidget], height: int) -> None:
        """Leave out what matters least in a card that is too tall."""
        if isinstance(card, SolvedCard):
            card.medal.hide()
        if isinstance(card, ReasoningCard):
            card.reasoning.show_key(False)
            _measure_afresh(card)
        stacked = self._form is not SideForm.BELOW
        if isinstance(card, ListCard) and card.reasoning.has_links and stacked:
            card.share_room(cramped=self._height_of(parts, card) > height)

    def _squeezed(self, parts: list[QWidget], card: SideCard | None) -> list[QWidget]:
        """Make room by putting the keys in one row, and then by leaving out what matters least."""

        def excess() -> int:
            return max(self._height_of(parts, card) - self._mode_height, 0)

        if excess():
            self._fit_keys(one_row=True)
        if excess():
            parts = [part for part in parts if part is not self.how]
        if excess() and self._guesses in parts:
            self._show_tree(False)
            self._fit_keys(one_row=True, lower_by=excess())
        return parts

    def _show_tree(self, shown: bool) -> None:
        if self._guesses.tree.isHidden() == shown:
            self._guesses.tree.setVisible(shown)
            _measure_afresh(self._guesses)

    def _choices(self, card: SideCard | None, with_pad: bool) -> list[list[QWidget]]:
        """List the sets of parts that may stand with a card, from the best to the smallest."""
        clock, keys, icons, ask = self._clock, self._pad, self._pad.tools, self._ask
        if isinstance(card, ListCard | SolvedCard):
            return [[]]
        guesses = [self._guesses] if self._guesses.is_wanted else []
        if not with_pad:
            return [[ask] if card else [*guesses, self.how, ask]]
        if not isinstance(card, HintCard):
            to_go = [self.to_go] if self._form is SideForm.ROOMY and not card else []
            return [[clock, *(guesses or to_go), self.how, keys, icons, ask]]
        # Below the board, the icons share their row with the main button.
        least: list[QWidget] = [icons, ask] if self._form is SideForm.BELOW else [ask]
        with_keys = (
            [] if card.reasoning.has_links else [[clock, keys, icons, ask], [keys, icons, ask]]
        )
        return [*with_keys, [clock, icons, ask], least]

    def _fit_keys(self, *, one_row: bool, lower_by: int = 0) -> None:
        share = _BELOW_SHARE if self._form is SideForm.BELOW else _KEY_SHARE
        height = self.window().height() * share + px(self, _KEY_EXTRA) - lower_by
        self._pad.fit(height, one_row=one_row)
        if (height, one_row) != self._keys:
            self._keys = height, one_row
            _measure_afresh(self._pad)

    def _height_of(self, parts: list[QWidget], card: SideCard | None = None) -> int:
        """Return the height that some parts need, with a card."""
        stacked = [p for p in parts if self._form is not SideForm.BELOW or p is not self._pad.tools]
        heights = [max(part.sizeHint().height(), part.minimumHeight()) for part in stacked]
        if card:
            wraps = card.hasHeightForWidth()
            heights.append(card.heightForWidth(self.width()) if wraps else card.sizeHint().height())
        if isinstance(card, ReasoningCard):
            heights[-1] += card.reasoning.more_height
        gaps = self._parts.spacing() * (len(heights) - 1)
        return self._parts.contentsMargins().top() + sum(heights) + gaps


def _measure_afresh(card: QWidget) -> None:
    """Have a card's layouts forget their sizes now, and not only when Qt next draws."""
    for part in (card.reasoning, card) if isinstance(card, ReasoningCard) else (card,):
        if layout := part.layout():
            layout.invalidate()
            layout.activate()
