"""The scenes that answer a question about a cell."""

from sudoku_gui.logic.cell_questions import CellAnswer, FittingDigits, PossibleDigit
from sudoku_gui.logic.deduction import Inference
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.refutation import Refutation
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import CELLS, PEERS, bit
from sudoku_gui.ui.draw.board.scene import Mark, Scene, Shape
from sudoku_gui.ui.kit.theme import Tone

# In a longer reason only the last link and its causes are tagged, or tags would fill the grid.
_MOST_TAGS = 12
# In cells from the centre: where a tag is clear of the digit.
_ABOVE = (0, -0.37)


def answer_scene(position: Position, answer: CellAnswer, link: int | None = None) -> Scene:
    """Return an answer's scene. With `link`, a refutation is drawn as far as that."""
    if isinstance(answer, Refutation):
        return _refutation_scene(Scene(position.puzzle, answer.board), answer, link)
    scene = Scene(position.puzzle, position.board, pencil=position.marks)
    match answer:
        case FittingDigits(cell, digits, holders):
            fitting = sum(map(bit, digits))
            scene.pencil = [fitting if each == cell else 0 for each in CELLS]
            scene.spots = {(cell, digit): Tone.ACCENT for digit in digits}
            scene.fills = dict.fromkeys(PEERS[cell], Tone.NEUTRAL)
            scene.mark(cell, Shape.FRAME, Tone.ACCENT)
            for holder in holders:
                scene.mark(holder, Shape.RING, Tone.ACCENT)
        case PossibleDigit(candidate):
            scene.board = scene.board.with_digit(*candidate)
            scene.fills[candidate.cell] = scene.inks[candidate.cell] = Tone.GOOD
            scene.mark(candidate.cell, Shape.FRAME, Tone.GOOD)
    return scene


def _refutation_scene(scene: Scene, reason: Refutation, link: int | None) -> Scene:
    """Write the digits that would follow, and show how the last link follows from them."""
    if not reason.links:
        _propose(scene, *reason.candidate, supposed=True)
        scene.mark(reason.candidate.cell, Shape.DASHED_FRAME, Tone.BAD)
        for cell in reason.clashes:
            scene.fills[cell] = scene.inks[cell] = Tone.BAD
            scene.mark(cell, Shape.RING, Tone.BAD)
            scene.notes[cell] = _("clashes")
        return scene
    indices = reason.leading_to(len(reason.links) - 1 if link is None else link)
    last = reason.links[indices[-1]].inference
    written = [at for at in indices if len(reason.links[at].inference.true) == 1]
    for at in written:
        (candidate,), supposed = reason.links[at].inference.true, reason.links[at].supposed
        _propose(scene, *candidate, supposed=supposed)
        if candidate in last.causes:
            scene.mark(candidate.cell, Shape.FRAME, Tone.ACCENT)
        elif supposed:
            scene.mark(candidate.cell, Shape.DASHED_FRAME, Tone.BAD)
        if len(written) <= _MOST_TAGS or at == indices[-1] or candidate in last.causes:
            shape = Shape.NUMBER if link in (None, at) else Shape.PAST_NUMBER
            scene.marks.append(Mark(candidate.cell, shape, Tone.NEUTRAL, str(at + 1), _ABOVE))
    _draw_link(scene, last, taken={reason.links[at].inference.true[0].cell for at in written})
    return scene


def _draw_link(scene: Scene, link: Inference, taken: set[int]) -> None:
    """Shade the cell or unit that a link is about, and show its options in cells not `taken`."""
    false, true, unit, causes = link
    tone = Tone.WARN if true else Tone.BAD
    if unit is None:
        scene.fills[(true + false)[0].cell] = tone
    else:
        scene.fill_units([unit], tone)
        scene.outlines = [unit]
    scene.spots = {spot: Tone.BAD for spot in false if spot.cell not in taken}
    scene.spots |= {spot: Tone.ACCENT for spot in true if spot.cell not in taken}
    if not true:
        scene.notes.update((cell, _("a contradiction")) for cell in scene.fills.keys() - taken)
    if not true and unit is None:
        scene.mark(false[0].cell, Shape.FRAME, Tone.BAD)
    scene.fills.update((cause.cell, Tone.ACCENT) for cause in causes)


def _propose(scene: Scene, cell: int, digit: int, *, supposed: bool) -> None:
    scene.mark(cell, Shape.PROPOSAL, Tone.BAD if supposed else Tone.WARN, str(digit))
    scene.notes[cell] = _("would be {digit}").format(digit=digit)
