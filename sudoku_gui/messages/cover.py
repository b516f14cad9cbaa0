"""The small exact cover in words. Its rows are picnic bags, and its columns things to bring."""

from string import ascii_uppercase

from sudoku_gui.lessons.cover import HEADS, CoverAct, CoverMistake, CoverSearch, Entry
from sudoku_gui.lessons.exhibit import TAKE_BACK, ExhibitMove
from sudoku_gui.messages.language import _, ngettext
from sudoku_gui.messages.words import listed, sentences


def thing_name(column: int) -> str:
    names = _("apples"), _("bread"), _("cheese"), _("drinks"), _("eggs"), _("forks"), _("grapes")
    return names[column]


def column_letter(column: int) -> str:
    return ascii_uppercase[column]


def node_name(entry: Entry) -> str:
    """Name a node as `G3`, and a column's head as `G`."""
    row, column = entry
    return column_letter(column) + ("" if row == HEADS else str(row + 1))


def link_key() -> tuple[str, str]:
    return _("just changed"), _("kept by a removed node")


def bag_name(row: int) -> str:
    return _("bag {number}").format(number=row + 1)


def bag_text(search: CoverSearch, row: int) -> str:
    things = listed(map(thing_name, search.rows[row]))
    return _("Bag {number} holds {things}.").format(number=row + 1, things=things)


def column_text(search: CoverSearch, step: int, column: int) -> str:
    """Tell a screen reader what is left of a column."""
    links = search.steps[step].links
    if column not in links.columns():
        text = _("Column {column} is covered already: a picked bag holds the {thing}.")
    elif links.rows(column):
        text = _("Column {column}, the {thing}: {bags}.")
    else:
        text = _("Column {column} has no 1 left, so no bag can bring the {thing}.")
    return _filled(text, column, bags=_bags(links.rows(column)))


def cover_description(search: CoverSearch, step: int) -> str:
    """Tell a screen reader which rows are left."""
    bags = [bag_text(search, row) for row in search.rows_left(step)]
    return sentences(*bags) if bags else _("No bag is left.")


def cover_text(search: CoverSearch, step: int) -> str:
    act, column, picked, links, _frame = search.steps[step]
    if act is CoverAct.START:
        return _("No bag is picked yet.")
    if act is CoverAct.SOLVED:
        text = _("No column is left: {bags} bring each thing exactly once.")
        return text.format(bags=_bags(sorted(picked)))
    if act is CoverAct.STUCK:
        return sentences(column_text(search, step, column), _("That is a dead end."))
    if act is CoverAct.CHOOSE:
        count = len(links.rows(column))
        if sum(len(links.rows(other)) == count for other in links.columns()) > 1:
            text = _("Column {column} is chosen: it is the first of those with the fewest 1s left.")
        else:
            text = _("Column {column} is chosen: it has the fewest 1s left.")
        return _filled(text, column)
    if act is CoverAct.PICK:
        return _filled(_("For the {thing}, {bag} is picked."), column, bag=bag_name(picked[-1]))
    row = search.steps[step - 1].picked[-1]
    others = [other for other in links.rows(column) if other != row]
    if act is CoverAct.COVER:
        texts = [_filled(_("Cover column {column}: the {thing} came with {bag}."), column, row)]
        texts += [_dropped_text(others)] if others else []
    else:
        texts = [_filled(_("Uncover column {column}."), column)]
        texts += [_returned_text(others)] if others else []
        texts += [] if row in picked else [_filled(_("That takes {bag} back."), column, row)]
    return sentences(*texts)


def links_text(search: CoverSearch, step: int) -> str:
    """Word a step by what it does to the links, if it changes any."""
    act, column, _picked, links, _frame = search.steps[step]
    if act not in (CoverAct.COVER, CoverAct.UNCOVER):
        return cover_text(search, step)
    others = [(row, it) for row in links.rows(column) for it in search.rows[row] if it != column]
    if act is CoverAct.COVER and others:
        text = _("Cover column {column}: the links go round its head, and round {nodes}.")
    elif act is CoverAct.COVER:
        text = _("Cover column {column}: the links go round its head.")
    elif others:
        text = _("Uncover column {column}: its head is linked in again, along with {nodes}.")
    else:
        text = _("Uncover column {column}: its head is linked in again.")
    return _filled(text, column, nodes=others and listed(map(node_name, others)))


def cover_move_text(search: CoverSearch, before: int, after: int) -> str:
    """Word a whole move, which may take several steps."""
    old, new = search.steps[before], search.steps[after]
    if new.act not in (CoverAct.COVER, CoverAct.UNCOVER):
        return cover_text(search, after)
    row = max(old.picked, new.picked, key=len)[-1]
    others = sorted(({*search.rows_left(before)} ^ {*search.rows_left(after)}) - {row})
    if new.act is CoverAct.COVER:
        text, more = _("Bag {number} covers columns {columns}."), _dropped_text
    else:
        text, more = _("Bag {number} is taken back, which uncovers {columns}."), _returned_text
    text = text.format(number=row + 1, columns=listed(map(column_letter, search.rows[row])))
    return sentences(text, more(others)) if others else text


def _dropped_text(rows: list[int]) -> str:
    text = ngettext(
        "Bag {numbers} would bring something twice, so it drops out.",
        "Bags {numbers} would bring something twice, so they drop out.",
        len(rows),
    )
    return text.format(numbers=listed(row + 1 for row in rows))


def _returned_text(rows: list[int]) -> str:
    text = ngettext("Bag {numbers} returns.", "Bags {numbers} return.", len(rows))
    return text.format(numbers=listed(row + 1 for row in rows))


def cover_prompt(search: CoverSearch, step: int) -> str:
    """Say what kind of move is due, without telling which is right."""
    due = search.next_move(step)
    if due and due[0] == TAKE_BACK:
        return _("The search cannot go on from here. Press Take Back.")
    if due and due[0].row is not None:
        return _filled(_("Click the next bag to try for the {thing}."), search.steps[step].column)
    return _("Click the column that has the fewest 1s left.")


def cover_mistake_text(
    search: CoverSearch, step: int, move: ExhibitMove, mistake: CoverMistake
) -> str:
    now, row = search.steps[step], move.row or 0
    column = now.column if move.column is None else move.column
    match mistake:
        case CoverMistake.COVERED:
            return column_text(search, step, column)
        case CoverMistake.COLUMN_FIRST:
            text = _("Choose a column first. It tells which bags to try, or that none is left.")
        case CoverMistake.ROW_NEXT:
            text, column = _("Column {column} is chosen, and has a bag left to try."), now.column
        case CoverMistake.DEAD_END:
            text = _("No further pick can bring the {thing}. Take back the latest bag.")
            column = now.column
        case CoverMistake.MORE_ROWS:
            text = _("The {thing} could still come from {bags}. Another column has fewer 1s left.")
            return _filled(text, column, bags=_bags(now.links.rows(column)))
        case CoverMistake.LATER_COLUMN:
            text = _(
                "Column {column} would do as well, but in a tie the solver takes the leftmost."
            )
        case CoverMistake.LATER_ROW:
            text = _("The solver tries a column's rows from the top, so that it misses none.")
        case CoverMistake.PICKED:
            text = _("That bag is picked already. Column {column} has a bag left to try.")
        case CoverMistake.REMOVED:
            text = _("That bag has dropped out: with it, the {thing} would come twice.")
            column = next(it for it in search.rows[row] if it not in now.links.columns())
        case CoverMistake.NOT_IN_COLUMN:
            text = _("That bag holds no {thing}. Pick one that has a 1 in column {column}.")
        case CoverMistake.TRIED:
            text = _("That bag has been tried, and led to a dead end.")
    return _filled(text, column)


def _bags(rows: list[int]) -> str:
    text = ngettext("bag {numbers}", "bags {numbers}", len(rows))
    return text.format(numbers=listed(row + 1 for row in rows)) if rows else ""


def _filled(text: str, column: int, row: int = 0, **facts: object) -> str:
    names = {"column": column_letter(column), "thing": thing_name(column), "bag": bag_name(row)}
    return text.format(**names | facts)
