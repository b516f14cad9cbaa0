"""A deduction in Eureka notation, as the forums write it. It is the same in every language.

`(1=2)r1c1` and `(5)r1c1 = (5)r1c7` are strong links, `-` is a weak link, and `r1c9<>1` removes a
candidate. A pattern that is no chain is given by its name, digits and cells.
"""

from collections.abc import Iterable

from sudoku_gui.logic.deduction import Deduction, Group, Inference, Technique

_NAMES = {
    Technique.POINTING: "Locked Candidates (Pointing)",
    Technique.CLAIMING: "Locked Candidates (Claiming)",
    Technique.X_WING: "X-Wing",
    Technique.XYZ_WING: "XYZ-Wing",
    Technique.BUG_PLUS_ONE: "BUG+1",
}
_SHORT_CHAINS = (
    Technique.SKYSCRAPER,
    Technique.TWO_STRING_KITE,
    Technique.XY_WING,
    Technique.W_WING,
)


def eureka(deduction: Deduction) -> str:
    if deduction.place:
        cell, digit = deduction.place
        return f"{_name(deduction.technique)}: {_cells([cell])}={digit}"
    return f"{_argument(deduction)} => {_removals(deduction.eliminate)}"


def _argument(found: Deduction) -> str:
    if found.inferences:
        return _chain(found.inferences)
    if found.technique in _SHORT_CHAINS:
        return _chain(Inference((link.start,), (link.end,)) for link in found.links[::2])
    if found.technique is Technique.EMPTY_RECTANGLE:
        return _chain(
            [Inference(found.off[:1], found.on[:1]), Inference(found.off[1:], found.on[1:])]
        )
    return f"{_name(found.technique)}: {_pattern(found)}"


def _pattern(found: Deduction) -> str:
    digits = f"({_joined(sorted(found.digits))})"
    if found.cover:
        return f"{digits}{_units(found.units)}\\{_units(found.cover)}"
    return f"{digits}{_cells(found.cells)}"


def _chain(inferences: Iterable[Inference]) -> str:
    return " - ".join(map(_strong_link, inferences))


def _strong_link(inference: Inference) -> str:
    false, true = inference.false, inference.true
    if false[0].digit == true[0].digit:
        return f"{_group(false)} = {_group(true)}"
    return f"({_digits(false)}={_digits(true)}){_cells(cell for cell, _ in true)}"


def _removals(eliminate: Group) -> str:
    digits_of: dict[str, list[int]] = {}
    for digit in sorted({digit for _, digit in eliminate}):
        cells = _cells(cell for cell, other in eliminate if other == digit)
        digits_of.setdefault(cells, []).append(digit)
    return ", ".join(f"{cells}<>{_joined(digits)}" for cells, digits in digits_of.items())


def _name(technique: Technique) -> str:
    return _NAMES.get(technique) or technique.replace("-", " ").title()


def _group(group: Group) -> str:
    return f"({_digits(group)}){_cells(cell for cell, _ in group)}"


def _digits(group: Group) -> str:
    return _joined(sorted({digit for _, digit in group}))


def _cells(cells: Iterable[int]) -> str:
    """Name cells briefly: rows with the same columns go together, as in `r14c12,r5c3`."""
    columns_of: dict[int, str] = {}
    for cell in sorted(set(cells)):
        row, column = divmod(cell, 9)
        columns_of[row] = f"{columns_of.get(row, '')}{column + 1}"
    rows_of: dict[str, list[int]] = {}
    for row, columns in columns_of.items():
        rows_of.setdefault(columns, []).append(row + 1)
    return ",".join(f"r{_joined(rows)}c{columns}" for columns, rows in rows_of.items())


def _units(units: tuple[int, ...]) -> str:
    """Name units of one kind, as in `r147`."""
    return "rcb"[units[0] // 9] + _joined(unit % 9 + 1 for unit in units)


def _joined(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))
