"""What an autosave holds beyond a saved file: the file's name, and the other unfinished games."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from sudoku_gui.formats.saved import Saved
from sudoku_gui.logic.game import Game
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.document import Document, Origin, game_in


def pack(document: Document) -> Saved:
    revision = document.revision
    games = [
        {"puzzle": str(game.position.puzzle), "play": game.record}
        for game in document.unfinished_games()
    ]
    kept = {"title": revision.title, "file": str(revision.origin.path or ""), "games": games}
    return replace(document.snapshot(), autosave=kept)


def unpack(saved: Saved, document: Document) -> None:
    """Restore a document from an autosave.

    If it raises ValueError or ReadError, it has changed nothing.
    """
    kept = saved.autosave or {}
    title, file = _field(kept, "title", ""), _field(kept, "file", "")
    others = [_game(record) for record in _field(kept, "games", [])]
    game = game_in(saved)
    for other in reversed(others):
        document.keep_game(other)
    document.begin_at(saved, game, Origin(title, Path(file) if file else None))


def _game(record: object) -> Game:
    puzzle = Grid.from_line(_field(record, "puzzle", ""))
    return Game.from_record(puzzle, _field(record, "play", {}))


def _field(record: object, name: str, default: Any) -> Any:
    value = record.get(name, default) if isinstance(record, dict) else None
    if type(value) is not type(default):
        raise ValueError(name)
    return value
