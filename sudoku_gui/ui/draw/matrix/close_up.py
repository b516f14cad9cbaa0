"""One column's linked list, drawn large, with nodes being taken out or put back."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from sudoku_gui.messages.language import _
from sudoku_gui.messages.matrix import column_name, row_name
from sudoku_gui.search.matrix import Matrix, MatrixRow, links_without
from sudoku_gui.ui.draw.code import code_font
from sudoku_gui.ui.draw.matrix.pen import WRAPPED, MatrixLook, Pen
from sudoku_gui.ui.kit.theme import Tone

_UNLINK = "x.up.down = x.down", "x.down.up = x.up"
_RELINK = "x.down.up = x", "x.up.down = x"


class LinksCloseUp:
    """The list runs down a tall box and along a wide one."""

    def __init__(self, box: QRectF, em: float, matrix: Matrix, column: int, covered: float) -> None:
        """`covered` counts the columns that are covered, with a fraction while one is going."""
        self._matrix, self._column, self._em = matrix, column, em
        self._rows = matrix.stages[0][column]
        # How far each node has moved out, from 0 to 1, in the order in which they go.
        self._out = {
            row: min(max((covered - cover) * len(rows) - turn, 0), 1)
            for cover, rows in enumerate(matrix.unlinked(column))
            for turn, row in enumerate(rows)
        }
        box = box.adjusted(0.6 * em, 0.4 * em, -0.5 * em, -0.4 * em)
        self._tall = box.height() > box.width()
        self._title = QRectF(box.left(), box.top(), box.width(), 1.3 * em)
        if self._tall:
            self._note = QRectF(box.left(), box.bottom() - 2.6 * em, box.width(), 2.6 * em)
            self._code = self._note.translated(0, -2.6 * em)
        else:
            self._code = QRectF(box.left(), box.bottom() - 2.4 * em, 12 * em, 2.4 * em)
            self._note = QRectF(self._code.topRight(), box.bottomRight())
        room = QRectF(self._title.bottomLeft(), QPointF(box.right(), self._code.top()))
        self._nodes = self._place(room.adjusted(0, 0.3 * em, 0, -0.3 * em))

    def row_at(self, point: QPointF) -> MatrixRow | None:
        nodes = zip(self._rows, self._nodes[1:], strict=False)
        return next((row for row, node in nodes if node.contains(point)), None)

    def paint(self, pen: Pen) -> None:
        theme, fonts = pen.theme, pen.fonts
        title = _("Links of “{constraint}”").format(constraint=column_name(self._column))
        pen.write(self._title, title, fonts.strong.font, theme.text)
        self._paint_links(pen)
        size = len(self._rows) - sum(out > 0.5 for out in self._out.values())
        head = _("head: {count}").format(count=size)
        # An empty list is a dead end only if the row in hand does not meet the constraint.
        met = self._matrix.row and self._column in self._matrix.row.columns
        pen.box(self._nodes[0], MatrixLook.PLAIN if size or met else MatrixLook.EMPTY, head)
        pen.box(self._nodes[-1], MatrixLook.REPEATED, _("head again"))
        for row, node in zip(self._rows, self._nodes[1:], strict=False):
            moved = MatrixLook.RESTORED if self._matrix.undoing else MatrixLook.UNLINKED
            pen.box(node, moved if row in self._out else MatrixLook.PLAIN, row_name(row))
        self._paint_words(pen)

    def _place(self, room: QRectF) -> list[QRectF]:
        em, count = self._em, len(self._rows) + 2
        if self._tall:
            pitch = min((room.height() - 1.5 * em) / (count - 1), 4 * em)
            size = QSizeF(4.9 * em, min(1.5 * em, pitch * 0.66))
            along, aside = QPointF(0, pitch), QPointF(6.8 * em, 0)
        else:
            pitch = min((room.width() - 4.9 * em) / (count - 1), 9 * em)
            size = QSizeF(min(4.9 * em, pitch * 0.72), 1.5 * em)
            along, aside = QPointF(pitch, 0), QPointF(0, room.height() - size.height())
        outs = [0, *(_eased(self._out.get(row, 0)) for row in self._rows), 0]
        start = room.topLeft() + QPointF(0.5, 0.5)
        return [QRectF(start + along * at + aside * out, size) for at, out in enumerate(outs)]

    def _paint_links(self, pen: Pen) -> None:
        """Draw each node's two links. Those that change swing from the old node to the new."""
        gone = [row for row, out in self._out.items() if out == 1]
        going = [row for row, out in self._out.items() if out > 0]
        swing = _eased(self._out[going[-1]]) if going else 0
        before, after = links_without(self._rows, gone), links_without(self._rows, going)
        every = links_without(self._rows, list(self._out))
        ink = pen.theme.ink[Tone.WARN if self._matrix.undoing else Tone.ACCENT]
        aside = {self._rows.index(row) + 1 for row in going}
        for way, old, new, last in (
            (1, before.down, after.down, every.down),
            (-1, before.up, after.up, every.up),
        ):
            for node in range(len(self._nodes))[::way][:-1]:
                if node in aside:
                    kept = self._kept_link(node, new[node], way, aside)
                    pen.arrow(kept, pen.theme.muted, dashed=True)
                    continue
                ends = (self._port(links[node], way, arriving=True) for links in (old, new))
                line = QLineF(self._port(node, way, arriving=False), QLineF(*ends).pointAt(swing))
                changes = last[node] != node + way
                pen.arrow(line, ink if changes else pen.theme.muted, heavy=changes)

    def _port(self, node: int, way: int, *, arriving: bool) -> QPointF:
        """Return where a link that goes down (1) or up (-1) leaves a node or arrives at it."""
        box, forward = self._nodes[node], -way if arriving else way
        if self._tall:
            return box.center() + QPointF(-way * 0.6 * self._em, forward * box.height() / 2)
        return box.center() + QPointF(forward * box.width() / 2, -way * 0.32 * self._em)

    def _kept_link(self, node: int, target: int, way: int, aside: set[int]) -> QLineF:
        """Place a link of a node that is out: across to the list, or along to another such node."""
        if target in aside:
            start = self._port(node, way, arriving=False)
            return QLineF(start, self._port(target, way, arriving=True))
        return QLineF(self._side(node, way, facing=-1), self._side(target, way, facing=1))

    def _side(self, node: int, way: int, facing: int) -> QPointF:
        """Return a point on the side that faces away from the list (1) or towards it (-1)."""
        box = self._nodes[node]
        along, across = -facing * way / 4, facing / 2
        x, y = (across, along) if self._tall else (along, across)
        return box.center() + QPointF(x * box.width(), y * box.height())

    def _paint_words(self, pen: Pen) -> None:
        theme, undoing = pen.theme, self._matrix.undoing
        if not self._out:
            note = _("Each option links to the one above and the one below.")
        elif undoing:
            note = _("Its own links tell each node where it goes back.")
        else:
            note = _("A node that is taken out keeps its own links.")
        pen.write(self._note, note, pen.fonts.label.font, theme.muted, WRAPPED)
        if self._out:
            code = "\n".join(_RELINK if undoing else _UNLINK)
            ink = theme.ink[Tone.WARN if undoing else Tone.ACCENT]
            pen.write(self._code, code, code_font(pen.fonts.label.font.pixelSize()), ink)


def _eased(share: float) -> float:
    """Start and end slowly, the same in both directions."""
    return share * share * (3 - 2 * share)
