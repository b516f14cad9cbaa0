"""Fish, patterns of one digit, and wings."""

from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.messages.arguments.phrases import unit_names
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import cell_names, unit_name
from sudoku_gui.puzzle.geometry import ROWS, cell_name


def fish(found: Deduction) -> str:
    if found.units[0] in ROWS:
        text = _(
            "In {lines}, every place for {digit} lies within {cover}. Each of these rows needs "
            "its {digit}, so together they use up the {digit}s of these columns."
        )
    else:
        text = _(
            "In {lines}, every place for {digit} lies within {cover}. Each of these columns needs "
            "its {digit}, so together they use up the {digit}s of these rows."
        )
    lines, cover = unit_names(found.units), unit_names(found.cover)
    return text.format(lines=lines, digit=found.digits[0], cover=cover)


def finned_fish(found: Deduction) -> str:
    text = ngettext(
        "Apart from the fin in {fins}, every place for {digit} in {lines} lies within {cover}. "
        "Either the fin is {digit}, or those lines use up the {digit}s of the crossing ones. So a "
        "cell of a crossing line that sees the fin is not {digit}.",
        "Apart from the fins in {fins}, every place for {digit} in {lines} lies within {cover}. "
        "Either a fin is {digit}, or those lines use up the {digit}s of the crossing ones. So a "
        "cell of a crossing line that sees every fin is not {digit}.",
        len(found.off),
    )
    return text.format(
        fins=cell_names(cell for cell, _digit in found.off),
        digit=found.digits[0],
        lines=unit_names(found.units),
        cover=unit_names(found.cover),
    )


def two_strings(found: Deduction) -> str:
    a, b, c, d = map(cell_name, found.cells)
    first, second, joint = map(unit_name, found.units)
    return _(
        "In {first}, {digit} goes in {a} or {b}; in {second}, in {c} or {d}. As {b} and {c} share "
        "{joint}, they cannot both be {digit}. So {a} or {d} is {digit}, and a cell that sees "
        "both is not."
    ).format(first=first, second=second, joint=joint, digit=found.digits[0], a=a, b=b, c=c, d=d)


def empty_rectangle(found: Deduction) -> str:
    outer, inner = map(cell_name, found.cells[:2])
    line, box, arm, other_arm = map(unit_name, found.units + found.cover)
    return _(
        "In {line}, {digit} goes in {outer} or {inner}. If it is in {inner}, the {digit} of {box} "
        "cannot be in {arm}, so it is in {other_arm}. Either way, a cell of {other_arm} that is "
        "outside {box} and sees {outer} is not {digit}."
    ).format(
        line=line,
        digit=found.digits[0],
        outer=outer,
        inner=inner,
        box=box,
        arm=arm,
        other_arm=other_arm,
    )


def xy_wing(found: Deduction) -> str:
    return _(
        "{pivot} is {x} or {y}. If it is {x}, {left} is {z}; if it is {y}, {right} is {z}. "
        "Either way, a cell that sees both {left} and {right} is not {z}."
    ).format(**_wing(found))


def xyz_wing(found: Deduction) -> str:
    return _(
        "{pivot} is {x}, {y} or {z}. If it is {x}, {left} is {z}; if it is {y}, {right} is {z}. "
        "So one of the three cells is {z}, and a cell that sees them all is not."
    ).format(**_wing(found))


def _wing(found: Deduction) -> dict[str, object]:
    left, pivot, right = map(cell_name, found.cells)
    z, x, y = found.digits
    return {"pivot": pivot, "left": left, "right": right, "x": x, "y": y, "z": z}


def w_wing(found: Deduction) -> str:
    left, near, far, right = map(cell_name, found.cells)
    z, x = found.digits
    return _(
        "{left} and {right} are each {x} or {z}. In {unit}, {x} goes in {near}, which sees "
        "{left}, or in {far}, which sees {right}. So {left} or {right} is {z}, and a cell that "
        "sees both is not."
    ).format(left=left, right=right, near=near, far=far, unit=unit_name(found.units[0]), x=x, z=z)
