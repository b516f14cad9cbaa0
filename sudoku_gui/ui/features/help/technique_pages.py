"""The overview of the solving techniques, and a page for each with a worked example."""

from functools import cache

from PySide6.QtGui import QImage, QPainter

from sudoku_gui.logic.deduction import Deduction, Technique
from sudoku_gui.logic.families import TECHNIQUES_OF, Family
from sudoku_gui.logic.grading import grade_of
from sudoku_gui.logic.position import Position
from sudoku_gui.logic.practice import family_example, worked_example
from sudoku_gui.messages.eureka import eureka
from sudoku_gui.messages.hints import Stage, hint_text
from sudoku_gui.messages.language import _
from sudoku_gui.messages.reasoning import case_headings, link_sentences
from sudoku_gui.messages.techniques import (
    family_name,
    grade_name,
    technique_help,
    technique_name,
)
from sudoku_gui.messages.wording import drawing_key
from sudoku_gui.messages.words import sentences
from sudoku_gui.ui.draw.board.hint_scenes import hint_scene
from sudoku_gui.ui.draw.board.painter import paint_board
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.features.help.page import Link, Page
from sudoku_gui.ui.kit import theme

# What a link to the overview leads to. A link to a technique leads to its value.
OVERVIEW = "techniques"
_IN_ORDER = [technique for techniques in TECHNIQUES_OF.values() for technique in techniques]
_SIDE = 360


def overview(page: Page, ratio: float) -> None:
    page.text(_("Hints use the simplest of these that applies. Each name leads to an example."))
    for family, techniques in TECHNIQUES_OF.items():
        found, scene = _drawn_example(family)
        shown = _("The picture shows: {technique}.").format(
            technique=technique_name(found.technique)
        )
        page.heading(family_name(family))
        page.figure(
            _picture(scene, ratio),
            sentences(shown, hint_text(found, Stage.REASONING)),
            *((Link(technique_name(each), each), technique_help(each)) for each in techniques),
        )


@cache
def _drawn_example(family: Family) -> tuple[Deduction, Scene]:
    position, found = family_example(family)
    return found, hint_scene(position, found)


def technique_page(technique: Technique, ratio: float) -> Page:
    page = Page(technique_name(technique))
    page.links(_neighbours(technique))
    page.text(technique_help(technique))
    _example(page, *worked_example(technique), ratio)
    return page


def _example(page: Page, position: Position, found: Deduction, ratio: float) -> None:
    links = [f"#{n} {sentence}" for n, sentence in enumerate(link_sentences(found), 1)]
    for at, heading in reversed(case_headings(found).items()):
        links.insert(at, heading)
    page.figure(
        _picture(hint_scene(position, found), ratio),
        drawing_key(found),
        hint_text(found, Stage.REASONING),
        *links,
    )
    page.table([(_("Eureka notation"), eureka(found)), (_("Grade"), grade_name(grade_of(found)))])
    page.text(_("To try it yourself, go to Play and choose New Puzzle ▸ Practise."))


def _neighbours(technique: Technique) -> list[Link]:
    at = _IN_ORDER.index(technique)
    previous = [Link(f"‹ {technique_name(each)}", each) for each in _IN_ORDER[:at][-1:]]
    following = [Link(f"{technique_name(each)} ›", each) for each in _IN_ORDER[at + 1 :][:1]]
    return [Link(_("All techniques"), OVERVIEW), *previous, *following]


def _picture(scene: Scene, ratio: float) -> QImage:
    image = QImage(round(_SIDE * ratio), round(_SIDE * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(theme.current().card)
    with QPainter(image) as painter:
        painter.scale(1 / ratio, 1 / ratio)
        paint_board(painter, image.rect().toRectF(), scene, theme.current(), numbers=True)
    return image
