"""Short texts of Play: a step in one line, and the names of the colours."""

from itertools import groupby
from operator import attrgetter

from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.grading import grade_of
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import technique_name
from sudoku_gui.puzzle.geometry import cell_name


def stars(deduction: Deduction) -> int:
    """Count the grades by which a step is harder than a single."""
    return list(Grade).index(grade_of(deduction))


def step_summary(deduction: Deduction) -> str:
    """Name a step and its result, as in `X-wing ★★: r1c2, r5c2 ≠ 7`."""
    name = f"{technique_name(deduction.technique)} {'★' * stars(deduction)}".rstrip()
    return _("{technique}: {result}").format(technique=name, result=_result(deduction))


def _result(deduction: Deduction) -> str:
    if deduction.place:
        return f"{cell_name(deduction.place.cell)} = {deduction.place.digit}"
    digit_of = attrgetter("digit")
    return "; ".join(
        f"{', '.join(cell_name(cell) for cell, _digit in struck)} ≠ {digit}"
        for digit, struck in groupby(sorted(deduction.eliminate, key=digit_of), digit_of)
    )


def colour_name(colour: int) -> str:
    return (_("Blue"), _("Orange"), _("Green"), _("Purple"), _("Pink"), _("Yellow"))[colour]
