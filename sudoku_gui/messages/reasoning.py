"""A deduction's full reasoning, in terms of the cells and digits on this board."""

from collections.abc import Callable, Iterable
from functools import reduce

from sudoku_gui.logic.deduction import Candidate, Deduction, Link, Technique
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import cell_names, listed, unit_name
from sudoku_gui.puzzle.geometry import UNITS, UNITS_OF, bit, cell_name


def reasoning(deduction: Deduction) -> str:
    """Why, and then which candidates to remove."""
    return sentences(_ARGUMENTS[deduction.technique](deduction), *_removals(deduction.eliminate))


def sentences(*texts: str) -> str:
    """Joined as the language joins sentences: not every one puts a space between."""
    return reduce(lambda text, more: _("{text} {more}").format(text=text, more=more), texts)


def unit_names(units: Iterable[int]) -> str:
    return listed(map(unit_name, units))


def _removals(eliminate: Iterable[Candidate]) -> list[str]:
    """A sentence for each group of digits that leave the same cells."""
    cells_of: dict[int, list[int]] = {}
    for cell, digit in sorted(eliminate):
        cells_of.setdefault(digit, []).append(cell)
    digits_of: dict[str, list[int]] = {}
    for digit, cells in sorted(cells_of.items()):
        digits_of.setdefault(cell_names(cells), []).append(digit)
    return [
        _("Remove {digits} from {cells}.").format(digits=listed(digits), cells=cells)
        for cells, digits in digits_of.items()
    ]


def _about(candidate: Candidate | None) -> dict[str, object]:
    assert candidate
    return {"cell": cell_name(candidate.cell), "digit": candidate.digit}


def _full_house(found: Deduction) -> str:
    return _("{cell} is the last empty cell of {unit}, so it takes the missing {digit}.").format(
        unit=unit_name(found.units[0]), **_about(found.place)
    )


def _hidden_single(found: Deduction) -> str:
    facts = {"unit": unit_name(found.units[0]), **_about(found.place)}
    texts = [_("The only place for {digit} in {unit} is {cell}.").format(**facts)]
    if earlier := [cell for cell, _digit in found.ruled_out_earlier]:
        text = _("{digit} was removed from {cells} earlier.")
        texts.append(text.format(cells=cell_names(earlier), **facts))
    if witnesses := sorted(witness.cell for witness in found.witnesses):
        text = ngettext(
            "The {digit} in {cells} rules out the other empty cells.",
            "The {digit}s in {cells} rule out the other empty cells.",
            len(witnesses),
        )
        texts.append(text.format(cells=cell_names(witnesses), **facts))
    return sentences(*texts)


def _naked_single(found: Deduction) -> str:
    if earlier := [digit for _cell, digit in found.ruled_out_earlier]:
        return ngettext(
            "{cell} can only be {digit}: {digits} was removed earlier, and every other digit is "
            "already in its row, column or box.",
            "{cell} can only be {digit}: {digits} were removed earlier, and every other digit is "
            "already in its row, column or box.",
            len(earlier),
        ).format(digits=listed(earlier), **_about(found.place))
    return _(
        "{cell} can only be {digit}: every other digit is already in its row, column or box."
    ).format(**_about(found.place))


def _locked(found: Deduction) -> str:
    return _(
        "In {unit}, {digit} can only go in {cells}. Those lie in {cover}, so no other cell of "
        "{cover} can be {digit}."
    ).format(
        unit=unit_name(found.units[0]),
        digit=found.digits[0],
        cells=cell_names(found.cells),
        cover=unit_name(found.cover[0]),
    )


def _naked_subset(found: Deduction) -> str:
    return _(
        "Between them, {cells} can only hold {digits}. They use up those digits, so no other cell "
        "of {unit} can have one."
    ).format(
        cells=cell_names(found.cells), digits=listed(found.digits), unit=unit_name(found.units[0])
    )


def _hidden_subset(found: Deduction) -> str:
    return _(
        "In {unit}, the digits {digits} can only go in {cells}. That leaves those cells no room "
        "for any other digit."
    ).format(
        cells=cell_names(found.cells), digits=listed(found.digits), unit=unit_name(found.units[0])
    )


def _fish(found: Deduction) -> str:
    return _(
        "In {lines}, {digit} can only go in {cover}. However it is placed, each of those gets its "
        "{digit} from these lines, and cannot have another."
    ).format(lines=unit_names(found.units), digit=found.digits[0], cover=unit_names(found.cover))


def _two_strings(found: Deduction) -> str:
    a, b, c, d = map(cell_name, found.cells)
    first, second, joint = map(unit_name, found.units)
    return _(
        "In {first}, {digit} goes in {a} or {b}; in {second}, in {c} or {d}. As {b} and {c} share "
        "{joint}, they cannot both be {digit}. So {a} or {d} is {digit}, and a cell that sees "
        "both is not."
    ).format(first=first, second=second, joint=joint, digit=found.digits[0], a=a, b=b, c=c, d=d)


def _empty_rectangle(found: Deduction) -> str:
    outer, inner = map(cell_name, found.cells[:2])
    line, box, arm, other_arm = map(unit_name, found.units + found.cover)
    return _(
        "In {line}, {digit} goes in {outer} or {inner}. If it is in {inner}, the {digit} of {box} "
        "cannot be in {arm}, so it is in {other_arm}. Either way, a cell of {other_arm} that sees "
        "{outer} is not {digit}."
    ).format(
        line=line,
        digit=found.digits[0],
        outer=outer,
        inner=inner,
        box=box,
        arm=arm,
        other_arm=other_arm,
    )


def _wing(found: Deduction) -> str:
    left, pivot, right = map(cell_name, found.cells)
    z, x, y = found.digits
    if found.technique is Technique.XY_WING:
        text = _(
            "{pivot} is {x} or {y}. If it is {x}, {left} is {z}; if it is {y}, {right} is {z}. "
            "Either way, a cell that sees both {left} and {right} is not {z}."
        )
    else:
        text = _(
            "{pivot} is {x}, {y} or {z}. If it is {x}, {left} is {z}; if it is {y}, {right} is "
            "{z}. So one of the three cells is {z}, and a cell that sees them all is not."
        )
    return text.format(pivot=pivot, left=left, right=right, x=x, y=y, z=z)


def _w_wing(found: Deduction) -> str:
    left, near, far, right = map(cell_name, found.cells)
    z, x = found.digits
    return _(
        "{left} and {right} are each {x} or {z}. In {unit}, {x} goes in {near} or {far}, so they "
        "cannot both be {x}. One of them is {z}, and a cell that sees both is not."
    ).format(left=left, right=right, near=near, far=far, unit=unit_name(found.units[0]), x=x, z=z)


def _rectangle(found: Deduction, way_out: str) -> str:
    danger = _(
        "If {cells} held only {digits}, the two digits could be swapped, and the puzzle would "
        "have two solutions."
    ).format(cells=cell_names(sorted(found.cells)), digits=listed(found.digits))
    return sentences(danger, way_out)


def _rectangle_1(found: Deduction) -> str:
    text = _("Only {cell} can be something else, so it must be.")
    return _rectangle(found, text.format(cell=cell_name(found.cells[-1])))


def _rectangle_2(found: Deduction) -> str:
    text = _("So one of {cells} is {digit}, and a cell that sees each of them is not.")
    cells = cell_names(cell for cell, _digit in found.on)
    return _rectangle(found, text.format(cells=cells, digit=found.on[0].digit))


def _rectangle_3(found: Deduction) -> str:
    a, b = map(cell_name, found.cells[2:])
    text = _(
        "So {a} or {b} takes another digit. Together with {partners}, that uses up {digits} in "
        "{unit}."
    ).format(
        a=a,
        b=b,
        partners=cell_names(sorted({cell for cell, _digit in found.on} - set(found.cells))),
        digits=listed(sorted({digit for _cell, digit in found.on})),
        unit=unit_name(found.units[0]),
    )
    return _rectangle(found, text)


def _rectangle_4(found: Deduction) -> str:
    a, b = map(cell_name, found.cells[2:])
    text = _(
        "In {unit}, {locked} must go in {a} or {b}, so neither of them can be {other}."
    ).format(
        unit=unit_name(found.units[0]),
        locked=found.links[0].start.digit,
        other=found.eliminate[0].digit,
        a=a,
        b=b,
    )
    return _rectangle(found, text)


def _bug(found: Deduction) -> str:
    return _(
        "Without the {digit} in {cell}, every empty cell would have two candidates, and every "
        "missing digit two places in each row, column and box. Such a board cannot have exactly "
        "one solution, so {cell} is {digit}."
    ).format(**_about(found.on[0]))


def _chain(found: Deduction) -> str:
    steps = [_inference(link, found.masks, link is found.links[0]) for link in found.links[::2]]
    start, end = found.off[0], found.on[-1]
    ending = _("So {a} is {x} or {b} is {y}, and whatever conflicts with both is wrong.").format(
        a=cell_name(start.cell), x=start.digit, b=cell_name(end.cell), y=end.digit
    )
    return sentences(*steps, ending)


def _inference(link: Link, masks: tuple[int, ...], opening: bool) -> str:
    """One strong link. The weak link before it is the "Then"."""
    (cell, x), (other, y) = link.start, link.end
    if cell == other:
        text = _("If {a} is not {x}, it is {y}.") if opening else _("Then {a} is not {x} but {y}.")
        return text.format(a=cell_name(cell), x=x, y=y)
    text = (
        _("If {a} is not {x}, the {x} of {unit} is in {b}.")
        if opening
        else _("Then {a} is not {x}, so the {x} of {unit} is in {b}.")
    )
    # The cells may share both a line and a box, and be the only two places in just one of those.
    unit = next(
        unit
        for unit in UNITS_OF[cell]
        if {place for place in UNITS[unit] if masks[place] & bit(x)} == {cell, other}
    )
    return text.format(a=cell_name(cell), x=x, b=cell_name(other), unit=unit_name(unit))


_ARGUMENTS: dict[Technique, Callable[[Deduction], str]] = {
    Technique.FULL_HOUSE: _full_house,
    Technique.HIDDEN_SINGLE: _hidden_single,
    Technique.NAKED_SINGLE: _naked_single,
    Technique.POINTING: _locked,
    Technique.CLAIMING: _locked,
    Technique.NAKED_PAIR: _naked_subset,
    Technique.NAKED_TRIPLE: _naked_subset,
    Technique.NAKED_QUAD: _naked_subset,
    Technique.HIDDEN_PAIR: _hidden_subset,
    Technique.HIDDEN_TRIPLE: _hidden_subset,
    Technique.HIDDEN_QUAD: _hidden_subset,
    Technique.X_WING: _fish,
    Technique.SWORDFISH: _fish,
    Technique.JELLYFISH: _fish,
    Technique.SKYSCRAPER: _two_strings,
    Technique.TWO_STRING_KITE: _two_strings,
    Technique.EMPTY_RECTANGLE: _empty_rectangle,
    Technique.XY_WING: _wing,
    Technique.XYZ_WING: _wing,
    Technique.W_WING: _w_wing,
    Technique.UNIQUE_RECTANGLE_1: _rectangle_1,
    Technique.UNIQUE_RECTANGLE_2: _rectangle_2,
    Technique.UNIQUE_RECTANGLE_3: _rectangle_3,
    Technique.UNIQUE_RECTANGLE_4: _rectangle_4,
    Technique.BUG_PLUS_ONE: _bug,
    Technique.CHAIN: _chain,
}
