"""The user's lessons in memory. Each change reaches their folder by itself, within moments."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import time

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_gui.lessons.file import dump_lesson, load_lesson
from sudoku_gui.lessons.lesson import Lesson, LessonPlace
from sudoku_gui.library.entry import new_id
from sudoku_gui.messages.language import _
from sudoku_gui.ui.features.lessons.folder import FolderVisit, LessonRecord
from sudoku_gui.ui.kit.worker import Worker

_AFTER_EDIT_MS, _AFTER_FAILURE_MS = 200, 5000


@dataclass(eq=False)
class OwnLesson:
    """One of the user's lessons, as this window has it and as its file last had it."""

    record: LessonRecord
    written: LessonRecord | None = None

    @property
    def lesson(self) -> Lesson:
        return self.record.lesson

    @property
    def owed(self) -> bool:
        return self.record != self.written

    def place(self, stop: int = 0) -> LessonPlace:
        """Return the place of a stop, or of the last if there are fewer by now."""
        stop = min(stop, len(self.lesson.stops) - 1)
        return LessonPlace(self.lesson, stop, own=self.record.name)


def unkept(lesson: Lesson) -> OwnLesson:
    """Make a lesson that joins the user's only when it is first changed."""
    return OwnLesson(LessonRecord(new_id(), lesson, False, 0))


class LessonStore(QObject):
    changed = Signal()
    # Writing has begun to fail, or works again.
    failure_changed = Signal()
    # It carries what the user should be told.
    warned = Signal(str)
    # A lesson has had to take another name. It carries the old and the new.
    renamed = Signal(str, str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._worker = folder, Worker(self)
        self._all: list[OwnLesson] = []
        self._skipped: set[Path] = set()
        # What to call once the folder has been read.
        self._after_reading: list[Callable[[], object]] = []
        self.failure = ""
        # The lesson that is in the editor. It stays as this window has it.
        self.edited: OwnLesson | None = None
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._visit)

    def listed(self, *, deleted: bool = False) -> list[OwnLesson]:
        """List the lessons, the one that was last changed first."""
        lessons = (own for own in self._all if own.record.deleted == deleted)
        return sorted(lessons, key=lambda own: -own.record.changed_at)

    def named(self, name: str) -> OwnLesson | None:
        return next((own for own in self.listed() if own.record.name == name), None)

    @property
    def owed(self) -> list[OwnLesson]:
        return [own for own in self._all if own.owed]

    def add(self, lesson: Lesson) -> OwnLesson:
        """Keep a new lesson. Raises LessonError if its file would be refused."""
        own = unkept(lesson)
        self.change(own, lesson)
        return own

    def change(self, own: OwnLesson, lesson: Lesson) -> None:
        """Keep another version. Raises LessonError if its file would be refused."""
        self._set(own, own.record._replace(lesson=load_lesson(dump_lesson(lesson))))

    def set_deleted(self, own: OwnLesson, deleted: bool) -> None:
        self._set(own, own.record._replace(deleted=deleted))

    def take_over(self, owed: list[OwnLesson]) -> None:
        """Go on trying to write what another window of this session could not."""
        for own in owed:
            self._all = [it for it in self._all if it.record.name != own.record.name]
            self._set(own, own.record)

    def refresh(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the folder, which another window may have changed."""
        self._after_reading.append(then)
        self._visit()

    def flush(self) -> list[OwnLesson]:
        """Write everything now, and list what could not be written."""
        self._worker.finish()
        if self.owed:
            self._visit()
            self._worker.finish()
        return self.owed

    def _set(self, own: OwnLesson, record: LessonRecord) -> None:
        own.record = record._replace(changed_at=time())
        if own not in self._all:
            self._all.append(own)
        # Not put off by further changes, or steady typing would never be written.
        if not self._delay.isActive():
            self._delay.start(_AFTER_EDIT_MS)
        self.changed.emit()

    def _visit(self) -> None:
        """Write what is owed, and then read the folder if that is wanted. One visit at a time."""
        if self._worker.busy:
            return
        self._delay.stop()
        visit, waiting, self._after_reading = FolderVisit(self._folder), self._after_reading, []
        owed = {own: (own.record, own.written and own.written.lesson) for own in self.owed}

        def work() -> tuple[dict[OwnLesson, LessonRecord | None], dict[str, LessonRecord] | None]:
            written = {own: visit.write(*versions) for own, versions in owed.items()}
            return written, visit.read_all() if waiting else None

        self._worker.run(work, lambda results: self._visited(visit, waiting, *results))

    def _visited(
        self,
        visit: FolderVisit,
        waiting: list[Callable[[], object]],
        written: dict[OwnLesson, LessonRecord | None],
        found: dict[str, LessonRecord] | None,
    ) -> None:
        for own, record in written.items():
            if record:
                self._note_written(own, record)
        if found is not None:
            self._take_up(found, visit)
        self._warn_of(visit)
        if visit.failure != self.failure:
            self.failure = visit.failure
            self.failure_changed.emit()
        if self._after_reading:
            self._delay.start(0)
        elif self.owed:
            self._delay.start(_AFTER_FAILURE_MS if self.failure else _AFTER_EDIT_MS)
        for then in waiting:
            then()

    def _note_written(self, own: OwnLesson, record: LessonRecord) -> None:
        if record.name != own.record.name:
            text = _("“{title}” was changed in another window too. Both versions are kept.")
            self.warned.emit(text.format(title=record.lesson.title))
            self.renamed.emit(own.record.name, record.name)
            self._after_reading.append(lambda: None)
        own.record, own.written = own.record._replace(name=record.name), record

    def _take_up(self, found: dict[str, LessonRecord], visit: FolderVisit) -> None:
        """Follow the folder, but for the lessons that this window has still to write."""
        damaged = {path.stem.rpartition("-damaged-")[0] for path in visit.damaged}
        for own in list(self._all):
            record = found.pop(own.record.name, None)
            if own.owed or own is self.edited:
                continue
            if record:
                own.record = own.written = record
            elif own.record.name in damaged:
                own.written = None  # This window still has it whole, and writes it again.
            else:
                self._all.remove(own)
        self._all += [OwnLesson(record, record) for record in found.values()]
        self.changed.emit()

    def _warn_of(self, visit: FolderVisit) -> None:
        for path in visit.damaged:
            text = _("The file of one of your lessons was damaged. It is kept as {path}.")
            self.warned.emit(text.format(path=path))
        for path in set(visit.skipped) - self._skipped:
            text = _("The lesson {path} is from a newer Sudoku Lab, or cannot be opened.")
            self.warned.emit(text.format(path=path))
        self._skipped.update(visit.skipped)
