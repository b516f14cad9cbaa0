"""The strip under the tree: the steps in view, how many have been taken, and the solutions."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from sudoku_gui.search.frame import Frame, Outcome
from sudoku_gui.search.profile import Profile
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.kit.glyphs import square
from sudoku_gui.ui.kit.theme import Theme, Tone

HEIGHT = 16
_MARK, _MARGIN = 5, 7


def track_in(box: QRect) -> QRect:
    """Return the ruler's place at the foot of a box, with room for its knob at either end."""
    return box.adjusted(_MARGIN, box.height() - HEIGHT, -_MARGIN, 0)


def solution_marks(profile: Profile, span: Span, width: int) -> list[float]:
    """List the shares of the span at which solutions lie, but none that would cover an earlier."""
    marks: list[float] = []
    for index, sample in enumerate(profile.samples):
        if sample.has_solution:
            share = span.share(profile.edge(index + 1))
            if 0 <= share <= 1 and (not marks or (share - marks[-1]) * width >= _MARK):
                marks.append(share)
    return marks


def passed_marks(profile: Profile, frame: Frame, span: Span, width: int) -> list[float]:
    """List the marks of the solutions that a search has gone on from."""
    if frame.counters.solutions <= (frame.outcome is Outcome.SOLVED):
        return []
    return solution_marks(profile.seen_by(frame), span, width)


def paint_ruler(
    painter: QPainter, theme: Theme, box: QRect, share: float, marks: list[float]
) -> None:
    """`share` is where the current step is, and may lie outside 0 to 1."""
    middle = box.top() + HEIGHT / 2
    track = QRectF(box.left(), middle - 2, box.width(), 4)
    done = QRectF(
        track.topLeft(), QPointF(box.left() + box.width() * min(max(share, 0), 1), track.bottom())
    )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for part, colour in ((track, theme.line), (done, theme.accent)):
        painter.setBrush(colour)
        painter.drawRoundedRect(part, 2, 2)
    for mark in marks:
        draw_diamond(painter, theme, QPointF(box.left() + box.width() * mark, middle))
    if 0 <= share <= 1:
        painter.setPen(QPen(theme.card, 1))
        painter.setBrush(theme.text)
        painter.drawEllipse(square(QPointF(done.right(), middle), 12))


def draw_diamond(painter: QPainter, theme: Theme, centre: QPointF) -> None:
    """Draw the mark of a solution."""
    painter.setPen(QPen(theme.card, 1))
    painter.setBrush(theme.ink[Tone.GOOD])
    corners = ((0, -7), (_MARK, 0), (0, 7), (-_MARK, 0))
    painter.drawPolygon([centre + QPointF(*corner) for corner in corners])
