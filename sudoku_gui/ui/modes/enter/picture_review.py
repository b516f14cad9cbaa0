"""Going through what was read from a picture, with the picture beside the board."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from sudoku_gui.messages.language import _
from sudoku_gui.ui.kit.actions import action, toggle
from sudoku_gui.ui.kit.images import image_of
from sudoku_gui.ui.modes.enter.board import EnterBoard
from sudoku_gui.ui.modes.enter.cards import EnterCommands
from sudoku_gui.ui.modes.enter.editor import Editor
from sudoku_gui.ui.modes.enter.picture_card import ReviewCard, ReviewCommands
from sudoku_gui.ui.modes.enter.picture_view import PictureView
from sudoku_gui.workspace.open_entry import SourcePicture
from sudoku_gui.workspace.state import Workspace


class PictureReview(QObject):
    """Owns the picture's view and card, which Enter lays out.

    Doubts outlast the picture, as they are kept in the library. The card then goes on alone.
    """

    def __init__(
        self, workspace: Workspace, board: EnterBoard, editor: Editor, commands: EnterCommands
    ) -> None:
        super().__init__(board)
        self._workspace, self._board, self._editor = workspace, board, editor
        self._picture: SourcePicture | None = None
        self._image: QImage | None = None
        self._commands = ReviewCommands(
            confirm=action(self, _("It Is Right"), editor.confirm_selected),
            next=action(self, _("Next"), editor.select_next_doubt),
            confirm_all=action(self, _("All Are Right"), editor.confirm_all),
            own=toggle(self, _("My Own Digit"), False, lambda _on: editor.switch_selected()),
            all_clues=action(self, _("All Are Clues"), editor.make_all_clues),
            corners=commands.mark_corners,
            play=commands.play,
            close=action(self, _("Close the Picture"), lambda: workspace.set_picture(None)),
        )
        self._commands.own.setToolTip(_("Switch between a clue and your own digit (M)"))
        self.view, self.card = PictureView(), ReviewCard(self._commands)
        self.view.clicked.connect(board.clicked)
        board.selection_changed.connect(self.refresh)

    def refresh(self) -> None:
        workspace, cell = self._workspace, self._board.selected
        if workspace.picture is not self._picture:
            self._picture = workspace.picture
            self._image = image_of(*self._picture.reading.straightened) if self._picture else None
        self.view.setVisible(self._image is not None)
        self.card.setVisible(self._editor.reviewing and not self._editor.marking)
        if self._editor.reviewing:
            position = workspace.game.position
            self._commands.corners.setEnabled(bool(self._picture and self._picture.data))
            self._commands.confirm.setEnabled(cell in workspace.doubtful)
            self._commands.own.setEnabled(bool(position.board[cell]))
            self._commands.own.setChecked(cell in position.player_cells())
            self.view.show_picture(self._image or QImage(), workspace.doubtful, cell)
            self.card.show_review(position, workspace.doubtful, cell, self._image)
