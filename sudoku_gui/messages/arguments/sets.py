"""Sue de Coq, and almost locked sets."""

from sudoku_gui.logic.deduction import SET_NAMES, Deduction
from sudoku_gui.messages.arguments import chains
from sudoku_gui.messages.arguments.phrases import either_cell
from sudoku_gui.messages.language import _
from sudoku_gui.messages.words import cell_names, listed, sentences, unit_name


def sue_de_coq(found: Deduction) -> str:
    crossing, in_line, in_box = (set(found.digits_in(cells)) for cells in found.sets)
    line, box = map(unit_name, found.units)
    text = _(
        "These {count} cells have only {count} digits to share: {line_digits} in {line}, and "
        "{box_digits} in {box}. None can be there twice, so each is used, and the rest of that "
        "line or box cannot have it."
    ).format(
        count=len(found.cells),
        line=line,
        box=box,
        line_digits=listed(sorted(in_line | crossing - in_box)),
        box_digits=listed(sorted(in_box)),
    )
    in_both = [_("A digit that only set A has leaves both.")] if crossing - in_line - in_box else []
    return sentences(*_definitions(found), text, *in_both)


def opening(found: Deduction) -> str:
    text = _("Sets {names} each have one digit more than they have cells.")
    return text.format(names=listed(SET_NAMES[: len(found.sets)]))


def links(found: Deduction) -> list[str]:
    first = _("If it has no {x}, it has {y}, in {b}.")
    later = _("The set before rules out its {x}, so it has {y}, in {b}.")
    steps = [
        (later if at else first).format(x=false[0].digit, y=true[0].digit, b=either_cell(true))
        for at, (false, true, _unit, _causes) in enumerate(found.inferences)
    ]
    return list(map(sentences, _definitions(found), steps))


def conclusion(found: Deduction) -> str:
    if found.inferences:
        return chains.conclusion(found)
    x, y = found.digits
    text = _(
        "Each set lacks just one of its digits, and they cannot both have {x}, nor both {y}. So "
        "each has one of those and all its other digits, and a cell that sees every place for "
        "such a digit cannot have it."
    )
    return sentences(*_definitions(found), text.format(x=x, y=y))


def _definitions(found: Deduction) -> list[str]:
    text = _("Set {name} is {cells}, with {digits}.")
    return [
        text.format(name=name, cells=cell_names(cells), digits=listed(found.digits_in(cells)))
        for name, cells in zip(SET_NAMES, found.sets, strict=False)
    ]
