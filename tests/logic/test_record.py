import json

import pytest

from sudoku_gui.logic.families import Family, example
from sudoku_gui.logic.hints import hint, walkthrough
from sudoku_gui.logic.position import PAIRS, Position
from sudoku_gui.logic.record import from_record, to_record
from sudoku_gui.puzzle.grid import EMPTY
from tests.logic.games import POINTING, SLIPS, START

# As version 1 files hold it. This must go on opening.
RECORD = {
    "board": "84361..7969738.4..152947836.187369.49345.876..7649..83725169348361874295489253617",
    "marks": "r1c6=25 r6c1=2",
    "eliminated": "r2c6=2",
    "premises": "8436...7969738.4..152947836.187369.49345.876..7649..83725169348361874295489253617",
}


def reread(position):
    return from_record(json.loads(json.dumps(to_record(position))), position.puzzle)


def test_the_form_is_fixed():
    position = POINTING.apply(hint(POINTING)).write(4, 1)
    position = position.toggle_mark(5, 5).toggle_mark(5, 2).toggle_mark(45, 2)
    assert to_record(position) == RECORD
    assert from_record({**RECORD, "added later": 1}, POINTING.puzzle) == position
    assert to_record(START) == {"board": str(START.board)}


@pytest.mark.parametrize("family", Family)
def test_every_position_of_a_game_survives(family):
    for position, _ in walkthrough(example(family).fill_marks()):
        assert reread(position) == position


def test_colours_and_the_highlight_have_a_fixed_form():
    position = START._replace(highlight=PAIRS).with_colour([(11, 0), (2, 4)], 5)
    position = position.with_colour([(2, 0)], 0)
    extra = {"colours": "r1c3:A r1c3=4:F r2c3:F", "highlight": "pairs"}
    assert to_record(position) == {"board": str(START.board), **extra}
    assert reread(position) == position


def test_mistakes_survive():
    position = START.fill_marks().write(*SLIPS[0]).with_marks(SLIPS[1][0], 511)
    assert reread(position) == position


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("board", None),
        ("board", "123"),
        ("board", "." * 81),
        ("marks", ["r1c6=25"]),
        ("marks", "r0c6=25"),
        ("marks", "r1c6="),
        ("marks", "r1c6=20"),
        ("marks", "r1c1=2"),
        ("colours", "r1c6:G"),
        ("colours", "r1c6=0:A"),
        ("colours", ["r1c6:A"]),
        ("highlight", "10"),
        ("highlight", 4),
        ("eliminated", 7),
        ("eliminated", "r2c6=123456789"),
        ("premises", ""),
        ("premises", "." * 81),
        ("premises", RECORD["premises"].replace(".", "2", 1)),
    ],
)
def test_damage_is_named(field, value):
    with pytest.raises(ValueError, match=f"^{field}: "):
        from_record({**RECORD, field: value}, POINTING.puzzle)


@pytest.mark.parametrize("record", [None, [], "board", {}])
def test_other_things_are_refused(record):
    with pytest.raises(ValueError, match=r"^(position|board): "):
        from_record(record, POINTING.puzzle)


def test_an_elimination_is_held_against_every_completion():
    line = str(Position.start(EMPTY).write(0, 1).board)
    record = {"board": line, "premises": line}
    assert from_record({**record, "eliminated": "r1c2=1"}, EMPTY).eliminated[1] == 1
    for digit in "23456789":
        with pytest.raises(ValueError, match="possible digit"):
            from_record({**record, "eliminated": f"r1c2={digit}"}, EMPTY)
