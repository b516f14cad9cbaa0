"""Writing entries to files."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sudoku_gui.formats.saved import EXTENSION, dump_saved
from sudoku_gui.library.entry import LibraryEntry
from sudoku_gui.library.overview import Summary
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.library import given_title
from sudoku_gui.messages.words import number, sentences
from sudoku_gui.ui.features.files.disk import (
    ask_for_folder,
    ask_to_save,
    failure_text,
    free_names,
    stem_from,
    write_whole,
)
from sudoku_gui.ui.kit.banner import Message
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker

Done = Callable[[Message], object]


def export_games(
    parent: QWidget, worker: Worker, entries: list[LibraryEntry], sources: list[Path], done: Done
) -> None:
    """Ask for a name, or for a folder if there are several entries, and write saved files."""

    def start(write: Callable[[Path], Message], path: Path) -> None:
        worker.run(partial(write, path), done)

    if len(entries) == 1:
        write = partial(_write_file, dump_saved(entries[0].saved()), sources)
        name = _stem_for(entries[0]) + EXTENSION
        ask_to_save(parent, _("Sudoku Lab file"), name, partial(start, write), sources)
    else:
        ask_for_folder(parent, partial(start, partial(_write_folder, entries)))


def export_list(
    parent: QWidget, worker: Worker, entries: list[Summary], sources: list[Path], done: Done
) -> None:
    """Ask for a name, and write the clues of one puzzle to each line."""

    def write(path: Path) -> Message:
        outcome = _write_file("".join(f"{entry.puzzle}\n" for entry in entries), sources, path)
        doubted = sum(bool(entry.doubtful) for entry in entries)
        if outcome.tone is not Tone.GOOD or not doubted:
            return outcome
        text = ngettext(
            "This form drops the doubts of {count} puzzle. A saved file keeps them.",
            "This form drops the doubts of {count} puzzles. Saved files keep them.",
            doubted,
        )
        return Message(sentences(outcome.text, text.format(count=number(doubted))), Tone.WARN)

    def start(path: Path) -> None:
        worker.run(partial(write, path), done)

    ask_to_save(parent, _("List of puzzles"), _("puzzles") + ".sdm", start, sources)


def _write_file(text: str, sources: list[Path], path: Path) -> Message:
    if reason := write_whole(path, text.encode(), sources):
        return Message(failure_text(path, reason), Tone.BAD)
    return Message(_("Saved {name}.").format(name=path.name), Tone.GOOD)


def _write_folder(entries: list[LibraryEntry], folder: Path) -> Message:
    names: dict[str, Iterator[Path]] = {}
    for written, entry in enumerate(entries):
        stem = _stem_for(entry)
        path = next(names.setdefault(stem, free_names(folder, stem + EXTENSION)))
        if reason := write_whole(path, dump_saved(entry.saved()).encode(), sources=()):
            text = _("Only {written} of {count} puzzles could be saved: {reason}.")
            facts = {"written": number(written), "count": number(len(entries))}
            return Message(text.format(**facts, reason=reason.rstrip(".")), Tone.BAD)
    text = ngettext(
        "Saved {count} puzzle in {folder}.", "Saved {count} puzzles in {folder}.", len(entries)
    )
    return Message(text.format(count=number(len(entries)), folder=folder), Tone.GOOD)


def _stem_for(entry: LibraryEntry) -> str:
    title = given_title(entry.title, entry.game.position.puzzle, named=entry.named)
    if entry.file and title == entry.file.name:
        title = entry.file.stem
    return stem_from(title) or _("puzzle")
