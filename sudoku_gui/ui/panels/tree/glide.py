"""The movement of a tree's nodes from one layout to the next."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.draw.tree.drawing import TreeDrawing
from sudoku_gui.ui.draw.tree.node_drawing import NodeDrawing
from sudoku_gui.ui.draw.tree.node_layout import Pose

_MILLISECONDS = 320


class Glide(QVariantAnimation):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(lambda: view.update())
        self.wanted = True
        # Where the nodes were when they began to move.
        self.origin: Pose | None = None

    @property
    def under_way(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    def between(self, before: TreeDrawing | None, after: NodeDrawing) -> None:
        """Start from wherever the nodes have got to, unless the two have too little in common."""
        if not (self.wanted and isinstance(before, NodeDrawing) and after.continues(before)):
            self.stop()
        elif after.has_moved_from(before):
            self.origin = self.pose_of(before)
            self.stop()
            self.start()

    def pose_of(self, drawing: NodeDrawing) -> Pose:
        if self.origin and self.under_way:
            return drawing.layout.moving_from(self.origin, self.currentValue())
        return drawing.layout.pose
