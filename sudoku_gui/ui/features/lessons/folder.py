"""The folder of the user's lessons, which several windows may share. Any thread may use it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from sudoku_gui.lessons.file import (
    LESSON_EXTENSION,
    LessonError,
    LessonFlaw,
    dump_lesson,
    load_lesson,
)
from sudoku_gui.lessons.lesson import Lesson
from sudoku_gui.library.entry import new_id
from sudoku_gui.library.folder import set_aside
from sudoku_gui.messages.language import _
from sudoku_gui.ui.features.files.disk import write_whole

_SET_ASIDE = re.compile(r"-damaged-\d+$")
_LOCK_WAIT_MS = 2000


class LessonRecord(NamedTuple):
    """What one file of the folder holds. `name` is its stem."""

    name: str
    lesson: Lesson
    deleted: bool
    changed_at: float


@dataclass
class FolderVisit:
    """One use of the folder, and what it has found amiss there."""

    folder: Path
    # Why a write failed, if one did.
    failure: str = ""
    # The new paths of damaged files, and the files that are newer or cannot be opened.
    damaged: list[Path] = field(default_factory=list)
    skipped: list[Path] = field(default_factory=list)

    def read_all(self) -> dict[str, LessonRecord]:
        records = {}
        for deleted in (True, False):
            for path in self._place(deleted).glob(f"*{LESSON_EXTENSION}"):
                if _SET_ASIDE.search(path.stem):
                    continue
                try:
                    if lesson := self._read(path):
                        changed_at = path.stat().st_mtime
                        records[path.stem] = LessonRecord(path.stem, lesson, deleted, changed_at)
                except FileNotFoundError:
                    pass  # Another window has just moved it.
                except (OSError, LessonError):
                    self.skipped.append(path)
        return records

    def write(self, record: LessonRecord, seen: Lesson | None) -> LessonRecord | None:
        """Write a lesson whose file held `seen`, and return what was written, if anything.

        If another window has changed that file since, this version takes a new name.
        """
        try:
            self._place(record.deleted).mkdir(parents=True, exist_ok=True)
            with self._locked():
                record = self._make_way(record, seen)
                path = self._path(record.name, record.deleted)
                if reason := write_whole(path, dump_lesson(record.lesson), ()):
                    raise OSError(reason)
        except OSError as error:
            self.failure = error.strerror or str(error)
            return None
        return record

    def _make_way(self, record: LessonRecord, seen: Lesson | None) -> LessonRecord:
        target = self._path(record.name, record.deleted)
        for path in (target, self._path(record.name, not record.deleted)):
            try:
                held = self._read(path) if path.exists() else None
            except LessonError:
                return record._replace(name=new_id())
            if held and held not in (seen, record.lesson):
                return record._replace(name=new_id())
            if held:
                path.replace(target)
        return record

    def _read(self, path: Path) -> Lesson | None:
        """Read a file, or set it aside if it is damaged. A newer one raises LessonError."""
        try:
            return load_lesson(path.read_bytes())
        except LessonError as error:
            if error.flaw is LessonFlaw.NEWER_VERSION:
                raise
        self.damaged.append(set_aside(path))
        return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        lock = QLockFile(str(self.folder / "lock"))
        # Where no lock can be made at all, the write will fail too, and say why.
        if not lock.tryLock(_LOCK_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
            raise OSError(_("another window is using them"))
        try:
            yield
        finally:
            lock.unlock()

    def _place(self, deleted: bool) -> Path:
        return self.folder / "deleted" if deleted else self.folder

    def _path(self, name: str, deleted: bool) -> Path:
        return self._place(deleted) / (name + LESSON_EXTENSION)
