"""How long reasoning is drawn, and the techniques' pages in Help."""

import pytest
from PySide6.QtCore import QUrl

from sudoku_gui.logic.deduction import Technique
from sudoku_gui.logic.practice import worked_example
from sudoku_gui.messages.eureka import eureka
from sudoku_gui.messages.reasoning import link_sentences
from sudoku_gui.messages.techniques import technique_help, technique_name
from sudoku_gui.ui.draw.board.hint_scenes import hint_scene
from sudoku_gui.ui.draw.board.scene import Shape, Weight
from sudoku_gui.ui.kit.theme import Tone

LONG = [
    Technique.CHAIN,
    Technique.LOOP,
    Technique.GROUPED_CHAIN,
    Technique.ALS_XY_WING,
    Technique.FORCING_CHAIN,
    Technique.FORCING_NET,
]


def texts(scene, shape):
    return [mark.text for mark in scene.marks if mark.shape is shape]


@pytest.mark.parametrize("technique", LONG)
def test_the_whole_drawing_numbers_each_sentence_and_strikes_the_eliminations(technique):
    position, step = worked_example(technique)
    scene = hint_scene(position, step)
    numbers = sorted(map(int, texts(scene, Shape.NUMBER)))
    assert numbers == list(range(1, len(link_sentences(step)) + 1))
    assert {spot for spot, tone in scene.spots.items() if tone is Tone.BAD} == set(step.eliminate)


@pytest.mark.parametrize("technique", LONG)
def test_a_walk_makes_one_link_stand_out_and_shows_none_after_it(technique):
    position, step = worked_example(technique)
    for link, inference in enumerate(step.inferences):
        scene = hint_scene(position, step, link=link)
        assert texts(scene, Shape.NUMBER) == [str(link + 1)]
        assert all(int(number) <= link for number in texts(scene, Shape.PAST_NUMBER))
        heavy = {line.end for line in scene.lines if line.weight is Weight.HEAVY}
        assert heavy <= {*inference.false, *inference.true}
        assert bool(heavy) == bool(inference.false)


def test_a_net_is_walked_with_the_arrows_of_one_inference_at_a_time():
    position, step = worked_example(Technique.FORCING_NET)
    for link, inference in enumerate(step.inferences):
        assert len(hint_scene(position, step, link=link).lines) == len(inference.false)


def test_groups_sets_and_fins_are_told_by_shape():
    assert any(line.encloses for line in hint_scene(*worked_example(Technique.GROUPED_CHAIN)).lines)
    position, step = worked_example(Technique.SUE_DE_COQ)
    letters = [m for m in hint_scene(position, step).marks if m.shape is Shape.LETTER]
    assert tuple(tuple(m.cell for m in letters if m.text == name) for name in "ABC") == step.sets
    position, step = worked_example(Technique.FINNED_X_WING)
    framed = [m.cell for m in hint_scene(position, step).marks if m.shape is Shape.DASHED_FRAME]
    assert framed == [fin.cell for fin in step.off]


def test_help_links_to_a_page_for_each_technique_and_back(user):
    user.window.features.topics["techniques"].trigger()
    browser = user.window.features.help.browser
    overview = browser.toHtml()
    for technique in Technique:
        assert f'href="{technique}"' in overview
        browser.anchorClicked.emit(QUrl(technique))
        text = browser.toPlainText()
        assert text.startswith(technique_name(technique))
        assert technique_help(technique) in text
        assert eureka(worked_example(technique)[1]) in text
    user.window.features.topics["techniques"].trigger()
    assert browser.toHtml() == overview
