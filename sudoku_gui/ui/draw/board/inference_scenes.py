"""Long reasoning on the board: numbered arrows, whole or as far as one inference."""

from collections.abc import Iterable, Sequence
from itertools import cycle, product
from math import dist

from sudoku_gui.logic.deduction import LOOPS, Candidate, Deduction, Group, Inference, Technique
from sudoku_gui.ui.draw.board.labels import Labels
from sudoku_gui.ui.draw.board.scene import BoardLine, Scene, Shape, Weight
from sudoku_gui.ui.kit.theme import Tone

_BRANCH_TONES = (Tone.ACCENT, Tone.GOOD, Tone.WARN, Tone.NEUTRAL)
# The whole of a larger net is drawn with its numbers alone, as its arrows would be a tangle.
_MOST_ARROWS_OF_A_NET = 12


def draw_inferences(scene: Scene, deduction: Deduction, link: int | None) -> None:
    """Draw long reasoning. With `link`, it stops at that inference, which stands out."""
    if deduction.technique is Technique.FORCING_NET:
        _draw_net(scene, deduction, link)
    else:
        _draw_chains(scene, deduction, link)


def _draw_chains(scene: Scene, deduction: Deduction, link: int | None) -> None:
    """Draw a chain, or each branch of a forcing chain. A walk shows one branch at a time."""
    arrows_of: dict[int, list[BoardLine]] = {}
    first = 0
    for branch, tone in zip(deduction.branches(), cycle(_BRANCH_TONES)):
        if link is None or first <= link < first + len(branch):
            shown = branch if link is None else branch[: link - first + 1]
            for at, inference in enumerate(shown):
                weight = _weight(first + at, link)
                before = shown[at - 1].true if at else ()
                arrows_of[first + at] = _draw_link(
                    scene, deduction, before, inference, tone, weight
                )
            if len(shown) == len(branch):
                _draw_outcome(scene, deduction, branch)
        first += len(branch)
    if link is not None:
        _point_out(scene, deduction.inferences[link])
    spots = [spot for each in deduction.inferences for spot in each.false + each.true]
    labels = Labels(scene, later_spots=[*spots, *deduction.eliminate])
    for at, arrows in arrows_of.items():
        # A number would hide an arrow that stays within a cell.
        long = [line for line in reversed(arrows) if line.start[0] != line.end[0]]
        labels.on_lines(long, deduction.inferences[at].true, str(at + 1), _number_shape(at, link))


def _draw_link(
    scene: Scene,
    deduction: Deduction,
    before: Group,
    inference: Inference,
    tone: Tone,
    weight: Weight,
) -> list[BoardLine]:
    """Draw an inference and the weak link that leads to it from `before`. Return their arrows."""
    false, true = inference.false, inference.true
    scene.spots = dict.fromkeys(false, Tone.WARN) | scene.spots | dict.fromkeys(true, Tone.ACCENT)
    if not false:
        scene.mark(true[0].cell, Shape.DASHED_FRAME, Tone.WARN)
        return []
    # The places of a digit in a set need not be in a line, and the set's frames join them.
    for group in () if deduction.sets else (false, true):
        if len(group) > 1:
            scene.lines.append(BoardLine(group[0], group[-1], False, tone, weight, encloses=True))
    weak = [_arrow(before, false, True, tone, weight)] if before else []
    arrows = [*weak, _arrow(false, true, False, tone, weight)]
    scene.lines += arrows
    return arrows


def _draw_outcome(scene: Scene, deduction: Deduction, branch: Sequence[Inference]) -> None:
    scene.spots.update(dict.fromkeys(deduction.eliminate, Tone.BAD))
    if deduction.technique in LOOPS:
        scene.lines.append(_arrow(branch[-1].true, branch[0].false, dashed=True))
    elif deduction.technique is Technique.FORCING_CHAIN:
        scene.lines.append(_arrow(branch[-1].true, deduction.eliminate, True, Tone.BAD))


def _draw_net(scene: Scene, deduction: Deduction, link: int | None) -> None:
    """Draw what is true so far, and how the last of it follows. Other arrows would hide that."""
    shown = deduction.inferences[: None if link is None else link + 1]
    number_of = {each.true[0]: at for at, each in enumerate(shown) if each.true}
    last = shown[-1]
    scene.spots = dict.fromkeys([*number_of], Tone.ACCENT)
    scene.spots.update(dict.fromkeys(last.false, Tone.WARN))
    scene.mark(shown[0].true[0].cell, Shape.DASHED_FRAME, Tone.WARN)
    _point_out(scene, last)
    if link is None and len(shown) <= _MOST_ARROWS_OF_A_NET:
        for each in shown[1:-1]:
            for cause in sorted(set(each.causes)):
                scene.lines.append(_arrow((cause,), each.true, False, weight=Weight.FAINT))
    weight = Weight.PLAIN if link is None else Weight.HEAVY
    for cause, false in zip(last.causes, last.false, strict=True):
        scene.lines.append(_arrow((cause,), (false,), True, Tone.ACCENT, weight))
    if not last.true:
        scene.spots.update(dict.fromkeys(deduction.eliminate, Tone.BAD))
    labels = Labels(scene)
    for candidate, at in number_of.items():
        if link in (None, at) or candidate in last.causes:
            labels.beside(candidate, str(at + 1), _number_shape(at, link))
    if not last.true:
        labels.beside_any(last.false, str(len(shown)), Shape.NUMBER)


def _point_out(scene: Scene, inference: Inference) -> None:
    """Shade the unit or the cells that an inference is about, in red for a contradiction."""
    tone = Tone.WARN if inference.true else Tone.BAD
    if inference.unit is not None:
        scene.fill_units([inference.unit], tone)
        scene.outlines = [inference.unit]
        return
    for cell, _digit in inference.false + inference.true:
        scene.fills[cell] = tone
    if not inference.true:
        scene.mark(inference.false[0].cell, Shape.FRAME, tone)


def _weight(at: int, link: int | None) -> Weight:
    if link is None:
        return Weight.PLAIN
    return Weight.HEAVY if at == link else Weight.FAINT


def _number_shape(at: int, link: int | None) -> Shape:
    return Shape.NUMBER if link in (None, at) else Shape.PAST_NUMBER


def _arrow(
    starts: Iterable[Candidate],
    ends: Iterable[Candidate],
    dashed: bool,
    tone: Tone = Tone.ACCENT,
    weight: Weight = Weight.PLAIN,
) -> BoardLine:
    """Return an arrow between the nearest members of two groups."""
    start, end = min(product(starts, ends), key=lambda pair: dist(*(divmod(c, 9) for c, _ in pair)))
    return BoardLine(start, end, dashed, tone, weight, arrow=True)
