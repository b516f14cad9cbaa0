"""The scenes that show a position, and a hint on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from sudoku_gui.logic.checking import Mistake
from sudoku_gui.logic.deduction import SET_NAMES, Candidate, CandidateRole, Deduction, Focus
from sudoku_gui.logic.families import TECHNIQUES_OF, Family
from sudoku_gui.logic.hints import Hint, Reveal
from sudoku_gui.logic.next_digit import Way
from sudoku_gui.logic.nodes import group_of, node_of
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.scope import focus_scope, nodes_of, scope
from sudoku_gui.messages.hints import Stage
from sudoku_gui.messages.language import _
from sudoku_gui.puzzle.geometry import CELLS, bit
from sudoku_gui.ui.draw.board.inference_scenes import draw_inferences
from sudoku_gui.ui.draw.board.labels import Labels
from sudoku_gui.ui.draw.board.scene import BoardLine, Mark, Scene, Shape
from sudoku_gui.ui.kit.theme import Tone

_TONES = {
    CandidateRole.PATTERN: Tone.ACCENT,
    CandidateRole.ON: Tone.ACCENT,
    CandidateRole.OFF: Tone.WARN,
    CandidateRole.ELIMINATE: Tone.BAD,
    CandidateRole.PLACE: Tone.GOOD,
}
_SET_TONES = (Tone.ACCENT, Tone.GOOD, Tone.WARN)
DIAGONALS = 17


def position_scene(position: Position) -> Scene:
    scene = Scene(position.puzzle, position.board, pencil=position.marks, guides=True)
    scene.mark_clashes()
    return scene


def solved_scene(position: Position, diagonals: int = DIAGONALS) -> Scene:
    """Return the solved board, green as far as a wave from the top left has come."""
    reached = [cell for cell in CELLS if sum(divmod(cell, 9)) < diagonals]
    scene = Scene(position.puzzle, position.board, fills=dict.fromkeys(reached, Tone.GOOD))
    scene.inks = {cell: Tone.GOOD for cell in reached if not position.puzzle[cell]}
    if diagonals < DIAGONALS:
        for cell in reached:
            if sum(divmod(cell, 9)) == diagonals - 1:
                scene.mark(cell, Shape.RING, Tone.GOOD)
    return scene


def hint_scene(
    position: Position, hint: Hint, stage: Stage = Stage.REASONING, link: int | None = None
) -> Scene:
    """Return a hint's scene. With `link`, long reasoning is drawn as far as that inference."""
    scene = Scene(position.puzzle, position.board, pencil=position.marks)
    if isinstance(hint, Mistake):
        for cell in hint.cells:
            scene.fills[cell] = scene.inks[cell] = Tone.BAD
            scene.mark(cell, Shape.BADGE, Tone.BAD, "!")
            scene.notes[cell] = _("a mistake")
    elif isinstance(hint, Reveal):
        _point_at(scene, Focus(cells=(hint.cell,)))
    elif isinstance(hint, Way):
        _draw_way(scene, hint, stage, link)
    elif stage is Stage.REASONING:
        _draw_reasoning(scene, hint, link)
    else:
        _point_at(scene, hint.focus)
        if stage is Stage.TECHNIQUE and not hint.place:
            # Such a pattern is made of candidates, which the player may not have pencilled in.
            scene.pencil = hint.masks
    return scene


def _point_at(scene: Scene, focus: Focus) -> None:
    scene.outlines = list(focus.units)
    scene.fill_units(focus.units, Tone.WARN)
    for cell in focus.cells:
        scene.fills[cell] = Tone.WARN
        scene.mark(cell, Shape.DASHED_FRAME, Tone.WARN)
    scene.notes = dict.fromkeys(scene.fills, _("look here"))


def _draw_way(scene: Scene, way: Way, stage: Stage, stop: int | None) -> None:
    """Draw a way, or one of its `stops`, with only the candidates that matter."""
    first, single = way.steps[0], way.steps[-1]
    if stage is not Stage.REASONING:
        _point_at(scene, first.focus)
        if stage is Stage.TECHNIQUE:
            # The pattern's own candidates alone would give it away.
            scene.pencil = _masks_within(first.masks, scope(first) | focus_scope(first.focus))
        return
    at, link = (0, None) if stop is None else way.stops()[stop]
    shown = way.steps if stop is None else way.steps[at : at + 1]
    looked_at = reduce(or_, map(scope, shown))
    struck = [each for step in way.steps[:at] for each in step.eliminate]
    struck = [each for each in struck if looked_at >> node_of(*each) & 1]
    ending = [each for step in shown for each in step.eliminate]
    masks = _masks_within(first.masks, looked_at | nodes_of(ending))
    if stop is None and not way.is_short:
        scene.pencil = masks
        for step in way.steps[:-1]:
            scene.spots.update(dict.fromkeys(step.pattern + step.on + step.off, Tone.ACCENT))
        struck = ending
    elif shown[0] is single:
        scene.pencil = masks
        scene.fill_units(single.units, Tone.WARN)
    else:
        _draw_reasoning(scene, replace(shown[0], masks=masks), link)
    scene.spots.update(dict.fromkeys(struck, Tone.BAD))
    if shown[-1] is single:
        _draw_digit(scene, single, way.place)


def _draw_digit(scene: Scene, single: Deduction, place: Candidate) -> None:
    """Draw the digit at the end of a way: in full size, unless that would hide candidates."""
    scene.outlines += single.units
    scene.fills[place.cell] = scene.inks[place.cell] = Tone.GOOD
    scene.mark(place.cell, Shape.FRAME, Tone.GOOD)
    if scene.pencil[place.cell] == bit(place.digit) and place not in scene.spots:
        scene.board = scene.board.with_digit(*place)
    else:
        scene.spots[place] = Tone.GOOD


def _masks_within(masks: Sequence[int], nodes: int) -> tuple[int, ...]:
    kept = [0] * len(masks)
    for cell, digit in group_of(nodes):
        kept[cell] |= masks[cell] & bit(digit)
    return tuple(kept)


def _draw_reasoning(scene: Scene, deduction: Deduction, link: int | None) -> None:
    scene.fill_units(deduction.cover, Tone.NEUTRAL)
    scene.fill_units(deduction.units, Tone.WARN)
    scene.outlines = list(deduction.units)
    if deduction.place:
        _draw_single(scene, deduction, deduction.place)
        return
    scene.pencil = deduction.masks
    if deduction.inferences:
        draw_inferences(scene, deduction, link)
    else:
        _draw_pattern(scene, deduction)
    if deduction.sets:
        _draw_sets(scene, deduction.sets)


def _draw_pattern(scene: Scene, deduction: Deduction) -> None:
    scene.fills.update(dict.fromkeys(deduction.cells, Tone.ACCENT))
    scene.spots = {spot: _TONES[role] for spot, role in deduction.roles().items()}
    scene.lines = [
        BoardLine(link.start, link.end, dashed=not link.strong) for link in deduction.links
    ]
    if deduction.technique in TECHNIQUES_OF[Family.FINNED_FISH]:
        for fin in deduction.off:
            scene.mark(fin.cell, Shape.DASHED_FRAME, Tone.WARN)


def _draw_sets(scene: Scene, sets: tuple[tuple[int, ...], ...]) -> None:
    """Frame the cells of each set, and write its letter in them."""
    labels = Labels(scene)
    for cells, name, tone in zip(sets, SET_NAMES, _SET_TONES, strict=False):
        for cell in cells:
            scene.fills[cell] = tone
            scene.marks.insert(0, Mark(cell, Shape.FRAME, tone))
            labels.in_cell(cell, name, tone)


def _draw_single(scene: Scene, deduction: Deduction, place: Candidate) -> None:
    """Draw a single by the digits on the board, without the candidates, which would hide it."""
    scene.board, scene.pencil = scene.board.with_digit(*place), ()
    scene.fills[place.cell] = scene.inks[place.cell] = Tone.GOOD
    scene.mark(place.cell, Shape.FRAME, Tone.GOOD)
    struck = list(deduction.ruled_out_earlier)
    for witness in deduction.witnesses:
        scene.mark(witness.cell, Shape.RING, Tone.ACCENT)
        struck += [Candidate(at, scene.board[witness.cell]) for at in witness.rules_out]
    scene.spots = {spot: Tone.BAD for spot in struck if spot.cell != place.cell}
