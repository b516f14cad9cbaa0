"""The dialog of Add This Moment to a Lesson: type a caption, and press Enter."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QLineEdit, QWidget

from sudoku_gui.lessons.editing import Draft, with_step
from sudoku_gui.lessons.file import LONGEST_TITLE
from sudoku_gui.lessons.lesson import Lesson, Stop
from sudoku_gui.messages.language import _
from sudoku_gui.messages.own_lessons import stops_text, title_of
from sudoku_gui.ui.features.lessons.stop_form import StopForm, StopPreview
from sudoku_gui.ui.features.lessons.store import OwnLesson
from sudoku_gui.ui.kit.dialogs import resize_within_screen
from sudoku_gui.ui.kit.scale import px
from sudoku_gui.ui.kit.widgets import column, row


class Unadded(NamedTuple):
    """What the dialog held when it was closed. The next begins with its words."""

    stop: Stop
    chosen: OwnLesson | None
    title: str


class AddDialog(QDialog):
    def __init__(
        self, parent: QWidget, stop: Stop, lessons: list[OwnLesson], earlier: Unadded | None
    ) -> None:
        """Unless it goes on from `earlier`, the first of `lessons` is chosen, or else a new one."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Add This Moment to a Lesson"))
        if earlier:
            # A question, with its answers, is about its own search.
            is_same = (earlier.stop.puzzle, earlier.stop.strategy) == (stop.puzzle, stop.strategy)
            ask = with_step(earlier.stop, stop.step).ask if is_same else None
            stop = stop._replace(text=earlier.stop.text, ask=ask)
        self.stop, self._lessons = stop, lessons
        self.form, self.preview = StopForm(stop, brief=True), StopPreview()
        self.choice = QComboBox(minimumContentsLength=16)
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choice.setAccessibleName(_("Lesson"))
        names = [f"{title_of(own.lesson)} · {stops_text(own.lesson)}" for own in lessons]
        self.choice.addItems([*names, _("New Lesson")])
        self.title = QLineEdit(maxLength=LONGEST_TITLE, placeholderText=_("Its title"))
        self.title.setAccessibleName(_("Title"))
        if earlier and (earlier.title or earlier.chosen in lessons):
            chosen = earlier.chosen if earlier.chosen in lessons else None
            self.choice.setCurrentIndex([*lessons, None].index(chosen))
            self.title.setText(earlier.title)
        # An old caption may not suit this moment, and then the first key replaces it.
        self.form.caption.selectAll()
        self._lay_out()
        self.form.edited.connect(self._take_up)
        self.choice.currentIndexChanged.connect(self._show)
        self.title.textEdited.connect(self._show)
        self._show()
        (self.form.caption if lessons or self.title.text() else self.title).setFocus()

    @property
    def chosen(self) -> OwnLesson | None:
        """The lesson to add to, or None for a new one."""
        return [*self._lessons, None][self.choice.currentIndex()]

    @property
    def lesson(self) -> Lesson:
        """What that lesson is with the stop."""
        lesson = self.chosen.lesson if self.chosen else Lesson(self.title.text().strip(), ())
        return lesson._replace(stops=(*lesson.stops, self.stop))

    @property
    def typed(self) -> Unadded:
        return Unadded(self.stop, self.chosen, self.title.text())

    def done(self, result: int) -> None:
        self.preview.tasks.close()
        super().done(result)

    def _lay_out(self) -> None:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(_("Add"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.form.rows.insertRow(0, _("Lesson:"), row(self.choice, self.title))
        layout = column(self.preview, self.form, buttons, gap=6)
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        QWidget.setTabOrder(self.preview.answer, self.choice)
        QWidget.setTabOrder(self.choice, self.title)
        resize_within_screen(self, px(self, 640), px(self, 590))

    def _take_up(self, stop: Stop) -> None:
        self.stop = stop
        self.form.show_stop(stop)
        self._show()

    def _show(self) -> None:
        self.title.setVisible(not self.chosen)
        self.preview.show_draft(Draft(self.lesson, len(self.lesson.stops) - 1))
