"""What the stories about entries and their histories share."""

import sqlite3
from contextlib import closing
from random import Random

from tests.library.samples import relabelled
from tests.reference import SHORT, UNIQUE

YESTERDAY, TODAY, THIRD = (relabelled(UNIQUE, Random(1)), SHORT, relabelled(SHORT, Random(2)))


def game(user):
    return user.session.workspace.game


def undo(user, times=1, key="Ctrl+Z"):
    for _press in range(times):
        user.press(key)
        user.settle()


def type_in(user, puzzle):
    user.press("Alt+1")
    user.board.select(0)
    user.type(str(puzzle).replace(".", "0"))


def type_anew(user, puzzle):
    user.press("Ctrl+Shift+Del")
    type_in(user, puzzle)


def damage(user, statement):
    with closing(sqlite3.connect(user.folder / "library.sqlite")) as db, db:
        db.execute(statement)
