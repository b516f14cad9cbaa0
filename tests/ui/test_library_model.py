"""Any mix of work, in any number of windows and with any restarts, loses no position.

The model knows nothing of entries. Every position that was ever on a board must stay within reach
of Undo, Redo and My Puzzles, unless the user undid it and then changed something.
"""

from collections import defaultdict
from random import Random

import pytest

from sudoku_gui.formats.saved import Saved, dump_saved
from sudoku_gui.library.database import Library
from sudoku_gui.library.finding import by_id
from sudoku_gui.library.overview import summaries
from sudoku_gui.ui.features.library.query import EntryFilter
from tests.library.samples import relabelled
from tests.reference import SHORT, UNIQUE
from tests.ui.driver import User, dialog


class Model:
    def __init__(self, user, folder, rng):
        self.users, self.folder, self.rng = [user], folder, rng
        self.puzzles = [relabelled(puzzle, rng) for puzzle in (SHORT, SHORT, UNIQUE)]
        self.seen, self.saves, self.undos_compared = set(), 0, 0
        # For each position, those from which Undo led to it.
        self.undone_to = defaultdict(set)
        for name, puzzle in enumerate([*self.puzzles, self.puzzles[0]]):
            (folder / f"handout-{name}.sudokulab").write_text(dump_saved(Saved(puzzle)))
        user.play((1, 6))
        self.note(user)

    def act(self):
        changes = [self.type, self.type_over, self.pencil, self.start_again, *[self.play] * 4]
        history = [self.undo, self.undo, self.redo, self.undo_across_a_restart]
        entries = [self.paste, self.clear, self.open, self.open_list, self.resume, self.delete]
        others = [self.save, self.rename_file, self.restart, self.second_window, self.close]
        act = self.rng.choice([*changes, *history, *entries, *others])
        user = self.rng.choice(self.users)
        # Nobody changes windows within the moment for which a write is put off.
        wait_for_writes(other for other in self.users if other is not user)
        user.activate()
        act(user)
        if user.session:
            self.note(user)
        if act not in changes:
            self.check()

    def note(self, user):
        self.seen.add(position_of(user))

    def moving_on(self, user):
        """Release what was undone to reach the position that is about to change."""
        released = [position_of(user)]
        while released:
            later = self.undone_to.pop(released.pop(), set())
            self.seen -= later
            released += later

    def type(self, user):
        self.moving_on(user)
        user.set_clue(self.rng.randrange(81), self.rng.choice([0, 0, 0, 5]))

    def type_over(self, user):
        for cell, digit in enumerate(self.rng.choice(self.puzzles)[:12]):
            self.moving_on(user)
            user.set_clue(cell, digit)
            self.note(user)

    def play(self, user):
        self.moving_on(user)
        user.play((self.rng.choice(user.puzzle.empty_cells()), self.rng.randint(1, 9)))
        workspace = user.session.workspace
        workspace.keep_game(workspace.game.spending(seconds=7, hints=self.rng.randrange(2)))

    def pencil(self, user):
        self.moving_on(user)
        user.play()
        user.board.select(self.rng.choice(user.puzzle.empty_cells()))
        user.press(f"Ctrl+{self.rng.randint(1, 9)}")

    def start_again(self, user):
        self.moving_on(user)
        user.play()
        user.modes.play.start_again.trigger()

    def undo(self, user):
        for _press in range(self.rng.randint(1, 4)):
            before = position_of(user)
            if (after := travel(user, "Ctrl+Z")) != before:
                self.undone_to[after].add(before)

    def redo(self, user):
        before = position_of(user)
        self.undone_to[before].discard(travel(user, "Ctrl+Y"))

    def undo_across_a_restart(self, user):
        for other in self.users[1:]:
            self.close(other)
        user = self.users[0]
        # This takes up whatever the other windows have made of its entry.
        self.restart(user)
        self.paste(user) if self.rng.random() < 0.5 else self.play(user)
        self.note(user)
        without = undo_and_redo(user)
        self.restart(user)
        assert undo_and_redo(user) == without
        self.undos_compared += len(without)

    def paste(self, user):
        user.paste(self.rng.choice(self.puzzles))

    def clear(self, user):
        user.press("Alt+1", "Ctrl+Shift+Del")

    def open(self, user):
        user.window.features.opener.open_path(self.rng.choice(self.files()))
        user.settle()
        self.note(user)
        if "file" in user.banner and self.rng.random() < 0.5:
            if "newer" in user.banner:
                self.moving_on(user)
            user.click_button(user.window.banner.message.offers[-1].text)

    def open_list(self, user):
        listed = self.rng.sample(self.puzzles, self.rng.randint(2, 3))
        (path := self.folder / "list.sdm").write_text("\n".join(map(str, listed)))
        user.window.features.opener.open_path(path)
        dialog().number.setValue(self.rng.randint(1, 2))
        user.click_button("Open", dialog())
        user.settle()

    def save(self, user):
        if user.session.workspace.entry.save_path:
            user.press("Ctrl+S")
            user.settle()
        else:
            self.saves += 1
            user.save_as(self.folder / f"save-{self.saves}")

    def rename_file(self, _user):
        self.saves += 1
        self.rng.choice(self.files()).rename(self.folder / f"renamed-{self.saves}.sudokulab")

    def resume(self, user, key="Return"):
        table = user.my_puzzles().table
        if table.entries:
            table.select_only(self.rng.randrange(len(table.entries)))
            user.press(key)
            user.settle()
        user.window.features.library.reject()

    def delete(self, user):
        """The Deleted tab is part of My Puzzles, so even this releases nothing."""
        self.resume(user, "Del")

    def restart(self, user):
        user.relaunch()

    def second_window(self, user):
        if len(self.users) < 3:
            wait_for_writes([user])
            self.users.append(User(user.folder))

    def close(self, user):
        if user is not self.users[0]:
            user.quit()
            self.users.remove(user)

    def files(self):
        return sorted(self.folder.glob("*.sudokulab"))

    def check(self):
        wait_for_writes(self.users)
        library, kept = Library(self.users[0].folder), set()
        for _link, entry, damaged in by_id(library, [each.id for each in summaries(library)]):
            history = entry.game.history
            kept |= {
                each.position for each in history.moved_to(len(history.changes) - 1).backwards()
            }
            assert not damaged
        assert not self.lost(kept)

    def lost(self, kept):
        return [each for each in self.seen - kept if any(each.board) or any(each.marks)]


def wait_for_writes(users):
    for user in users:
        user.session.autosave.up_to_date()()


def position_of(user):
    return user.session.workspace.game.position


def travel(user, key):
    user.press(key)
    user.settle()
    return position_of(user)


def all_shown(user):
    game = user.session.workspace.game
    return game.state, game.seconds, game.hints, user.window.windowTitle()


def undo_and_redo(user):
    """Undo several times and redo it all, and return what that showed."""
    user.press("Alt+1")
    shown = [all_shown(user)]
    while len(shown) < 8 and user.modes.undo.isEnabled():
        link = user.session.workspace.link
        crossing = user.session.workspace.neighbour(-1)
        if crossing and crossing.id in [
            e.id for e in summaries(Library(user.folder)) if e.deleted_at
        ]:
            break
        travel(user, "Ctrl+Z")
        shown.append(all_shown(user))
        assert bool(crossing) == (user.session.workspace.link is not link)
    for expected in reversed(shown[:-1]):
        travel(user, "Ctrl+Y")
        assert all_shown(user) == expected
    return shown


def reached_in_the_window(user):
    """Open each entry of each tab, and press Undo and Redo for as long as they stay in it."""
    reached = set()
    for listed in summaries(Library(user.folder)):
        shown = user.my_puzzles()
        for tab in (EntryFilter.PUZZLES, EntryFilter.SCRAPS, EntryFilter.DELETED):
            shown.query_bar.tabs[tab].trigger()
            user.settle()
            if listed.id in (ids := [entry.id for entry in shown.table.entries]):
                break
        shown.table.select_only(ids.index(listed.id))
        user.press("Return")
        user.settle()
        user.activate()
        user.press("Alt+1")
        reached.add(position_of(user))
        for key, by in ("Ctrl+Z", -1), ("Ctrl+Y", 1):
            while user.session.workspace.next_change(by):
                reached.add(travel(user, key))
    return reached


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("seed", range(4))
def test_no_position_is_lost_and_undo_ignores_restarts(user, tmp_path, seed):
    model = Model(user, tmp_path, Random(seed))
    try:
        for _action in range(60):
            model.act()
    finally:
        for other in model.users[1:]:
            model.close(other)
    model.undo_across_a_restart(user)
    model.check()
    assert not model.lost(reached_in_the_window(user))
    assert len(model.seen) > 10 and model.undos_compared > 1
