"""Any mix of work, in any number of windows, loses no position that the user left.

The model knows nothing of entries. A position is left when its window goes on to another puzzle
or closes. It must then be in the library or a file, until the user takes it up and changes it.
"""

from random import Random

import pytest

from sudoku_gui.formats.reader import read_file
from sudoku_gui.formats.saved import Saved, dump_saved
from sudoku_gui.library.entry import board_in
from tests.library.samples import entries_in, relabelled
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import User


class Model:
    def __init__(self, user, folder, rng):
        self.users, self.folder, self.rng = [user], folder, rng
        self.puzzles = [relabelled(puzzle, rng) for puzzle in (SHORT, SHORT, UNIQUE)]
        self.left, self.kept, self.saves = set(), set(), 0
        for name, puzzle in enumerate([*self.puzzles, self.puzzles[0]]):
            (folder / f"handout-{name}.sudokulab").write_text(dump_saved(Saved(puzzle)))
        user.paste(self.puzzles[0])

    def act(self):
        changes = [self.type, self.play, self.play, self.play]
        others = [self.paste, self.open, self.open, self.save, self.resume, self.restart]
        act = self.rng.choice([*changes, *others, self.second_window, self.close])
        user = self.rng.choice(self.users)
        # Nobody changes windows within the moment for which a write is put off.
        wait_for_writes(other for other in self.users if other is not user)
        user.activate()
        if act in changes:
            self.take_up(position_of(user))
        act(user)
        if act not in changes:
            self.check()

    def type(self, user):
        for _clue in range(self.rng.choice([1, 1, 2])):
            user.set_clue(self.rng.randrange(81), self.rng.choice([0, 0, 0, 5]))

    def play(self, user):
        cell = self.rng.choice(user.session.workspace.game.position.board.empty_cells())
        user.play((cell, self.rng.randint(1, 9)))

    def paste(self, user):
        self.leave(user)
        user.paste(self.rng.choice(self.puzzles))

    def open(self, user):
        self.leave(user)
        user.window.features.opener.open_path(self.rng.choice(self.files()))
        user.settle()
        if "file" in user.banner and self.rng.random() < 0.5:
            self.leave(user)
            user.click_button(user.window.banner.message.offers[1].text)

    def save(self, user):
        if not user.session.workspace.entry.save_path:
            self.saves += 1
            user.save_as(self.folder / f"save-{self.saves}")
            return
        path = user.session.workspace.entry.save_path
        before, ours = position_in(path), user.session.workspace.entry.details.file_position
        user.press("Ctrl+S")
        user.settle()
        if user.banner.startswith("Saved"):
            assert before == position_of(user) or ours.startswith("/".join(before))
            self.left -= {before} - {position_of(user)}
        else:
            assert position_in(path) == before

    def resume(self, user):
        self.leave(user)
        shown = user.my_puzzles()
        shown.table.select_only(self.rng.randrange(len(shown.table.entries)))
        user.press("Return")
        user.settle()

    def restart(self, user):
        self.leave(user)
        user.relaunch()

    def second_window(self, user):
        if len(self.users) < 3:
            wait_for_writes([user])
            self.users.append(User(user.folder))

    def close(self, user):
        if user is not self.users[0]:
            self.leave(user)
            user.quit()
            self.users.remove(user)

    def leave(self, user):
        self.left.add(position_of(user))

    def take_up(self, position):
        """Release a position that is about to be changed, and those that only it stood for."""
        self.left -= {each for each in self.left - self.kept if holds(position, each)} | {position}

    def files(self):
        return sorted(self.folder.glob("*.sudokulab"))

    def check(self):
        wait_for_writes(self.users)
        kept = {(entry.puzzle, entry.board) for entry in entries_in(self.users[0].folder)}
        self.kept = kept = kept | set(map(position_in, self.files()))
        # Another window may have played on from a position, which loses none of its digits.
        assert not [each for each in self.left if not any(holds(other, each) for other in kept)]


def wait_for_writes(users):
    for user in users:
        user.session.autosave.up_to_date()()


def position_of(user):
    position = user.session.workspace.game.position
    return str(position.puzzle), str(position.board)


def position_in(path):
    saved = next(read_file(path)).saved
    return str(saved.puzzle), board_in(saved)


def holds(whole, part):
    digits = zip(whole[1], part[1], strict=True)
    return whole[0] == part[0] and all(own in (".", other) for other, own in digits)


@pytest.mark.parametrize("seed", range(3))
def test_no_position_that_was_left_is_lost(user, tmp_path, seed):
    model = Model(user, tmp_path, Random(seed))
    try:
        for _action in range(70):
            model.act()
        for other in model.users[1:]:
            model.close(other)
        model.restart(user)
        model.check()
        assert len(model.left) > 3
    finally:
        for other in model.users[1:]:
            other.quit()
