"""Long reasoning on the board: numbered arrows, whole or as far as one inference."""

from sudoku_gui.logic.deduction import Deduction
from sudoku_gui.ui.board.scene import Line, Scene
from sudoku_gui.ui.kit.theme import Tone


def draw_inferences(scene: Scene, deduction: Deduction, link: int | None) -> None:
    shown = deduction.inferences[: None if link is None else link + 1]
    for at, inference in enumerate(shown):
        scene.spots.update(dict.fromkeys(inference.false, Tone.WARN))
        scene.spots.update(dict.fromkeys(inference.true, Tone.ACCENT))
        if at:
            scene.lines.append(Line(shown[at - 1].true[0], inference.false[0], dashed=True))
        scene.lines.append(Line(inference.false[0], inference.true[0], dashed=False))
    if shown == deduction.inferences:
        scene.spots.update(dict.fromkeys(deduction.eliminate, Tone.BAD))
