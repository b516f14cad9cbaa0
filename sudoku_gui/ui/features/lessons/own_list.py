"""The user's own lessons and the files they lately opened, as Learn lists them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from sudoku_gui.lessons.file import LESSON_EXTENSION
from sudoku_gui.lessons.lesson import Lesson
from sudoku_gui.messages.language import _
from sudoku_gui.messages.own_lessons import stops_text, title_of
from sudoku_gui.ui.features.lessons.my_lessons import MyLessons
from sudoku_gui.ui.features.lessons.store import OwnLesson
from sudoku_gui.ui.kit.actions import action, fill, key_name, literal
from sudoku_gui.ui.kit.widgets import (
    STRETCH,
    Button,
    button,
    column,
    label,
    menu_button,
    row,
    styled,
)
from sudoku_gui.ui.modes.learn.rows import RowButton, breakable, narrowable
from sudoku_gui.ui.services.settings import Settings


class OwnLessonRow(QWidget):
    def __init__(self, lessons: MyLessons, own: OwnLesson) -> None:
        super().__init__()
        styled(self, "clear")
        self._title = narrowable(label(look="title", wrap=True, size=1.2))
        self._about = narrowable(label(look="muted", wrap=True))
        self.open = RowButton("", column(self._title, self._about, gap=2))
        self.open.clicked.connect(lambda: lessons.open(own))
        sharing = [
            action(self, _("Save for Students…"), lambda: lessons.save(own.lesson)),
            action(self, _("Export Slides…"), lambda: lessons.export_slides(own.lesson)),
        ]
        keeping = [
            action(self, _("Duplicate"), lambda: lessons.copy(own.lesson)),
            action(self, _("Delete"), partial(lessons.delete, own)),
        ]
        self.buttons = [
            button(_("Present"), lambda: lessons.open(own, presenting=True)),
            button(_("Edit"), partial(lessons.edit, own)),
            menu_button(fill(QMenu(_("More"), self), sharing, keeping)),
        ]
        layout = row(self.open, *self.buttons)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_lesson(self, lesson: Lesson) -> None:
        title, about = (
            title_of(lesson),
            " · ".join(filter(None, (stops_text(lesson), lesson.summary))),
        )
        self._title.setText(breakable(title))
        self._about.setText(breakable(about))
        self.open.setText(literal(title))
        self.open.setAccessibleDescription(about)
        for each in self.buttons:
            each.setAccessibleDescription(title)


class RecentLessons(QWidget):
    """The lessons among the recent files. None is read until it is chosen."""

    listed = Signal()

    def __init__(self, settings: Settings, open_file: Callable[[str], object]) -> None:
        super().__init__()
        styled(self, "clear")
        self._settings, self._open_file = settings, open_file
        self.rows: list[RowButton] = []
        self._column = column(label(_("Opened Lately"), "title", size=1.4), gap=8)
        self._column.setContentsMargins(0, 0, 0, 12)
        self.setLayout(self._column)
        settings.changed.connect(self.show_files)

    def show_files(self, setting: str = "recent_files") -> None:
        if setting != "recent_files":
            return
        for old in self.rows:
            old.hide()
            old.deleteLater()
        paths = map(Path, self._settings.recent_files)
        self.rows = [self._row(path) for path in paths if LESSON_EXTENSION in path.name.lower()]
        self.setVisible(bool(self.rows))
        self.listed.emit()

    def _row(self, path: Path) -> RowButton:
        title = narrowable(label(breakable(path.stem), "title", wrap=True, size=1.2))
        folder = narrowable(label(breakable(str(path.parent)), "muted", wrap=True))
        made = RowButton(path.stem, column(title, folder, gap=2))
        made.setAccessibleDescription(str(path.parent))
        made.clicked.connect(lambda: self._open_file(str(path)))
        self._column.addWidget(made)
        return made


class OwnLessonList(QWidget):
    def __init__(self, lessons: MyLessons, add_moment: QAction, recent: RecentLessons) -> None:
        super().__init__()
        styled(self, "clear")
        self._lessons, self._store, self.recent = lessons, lessons.store, recent
        self.rows: dict[OwnLesson, OwnLessonRow] = {}
        self.deleted = QMenu(_("Bring Back"), self)
        self.deleted.aboutToShow.connect(self._list_deleted)
        self._bring_back = menu_button(self.deleted)
        self._bring_back.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        text = _("To make your own, pause in Watch and choose Add This Moment to a Lesson ({key}).")
        self._hint = label(text.format(key=key_name(add_moment.shortcut())), "muted", wrap=True)
        self._column = column(gap=8)
        heading = row(label(_("My Lessons"), "title", size=1.4), STRETCH, self._bring_back)
        self.setLayout(column(recent, heading, self._column, self._hint, gap=8))
        self._store.changed.connect(self._show)
        recent.listed.connect(self._order_tabs)
        recent.show_files()
        self._show()

    def _show(self) -> None:
        listed, order = self._store.listed(), list(self.rows)
        for own in set(self.rows) - set(listed):
            gone = self.rows.pop(own)
            gone.hide()
            gone.deleteLater()
        self.rows = {own: self.rows.get(own) or OwnLessonRow(self._lessons, own) for own in listed}
        for own, each in self.rows.items():
            each.show_lesson(own.lesson)
        if listed != order:
            for index, each in enumerate(self.rows.values()):
                self._column.removeWidget(each)
                self._column.insertWidget(index, each)
            self._order_tabs()
        self._bring_back.setVisible(bool(self._store.listed(deleted=True)))

    def _list_deleted(self) -> None:
        self.deleted.clear()
        for own in self._store.listed(deleted=True):
            text = literal(f"{title_of(own.lesson)} · {stops_text(own.lesson)}")
            self.deleted.addAction(
                action(self.deleted, text, partial(self._store.set_deleted, own, False))
            )

    def _order_tabs(self) -> None:
        """New buttons join the end of the window's tab order, far from where they are seen."""
        buttons: list[Button] = [
            it for each in self.rows.values() for it in (each.open, *each.buttons)
        ]
        # The new rows go after the button that has its place, and it then goes after them.
        for before, after in pairwise([self._bring_back, *self.recent.rows]):
            QWidget.setTabOrder(before, after)
        for before, after in pairwise([*self.recent.rows[-1:], self._bring_back, *buttons]):
            QWidget.setTabOrder(before, after)
