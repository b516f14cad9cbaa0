"""A lesson as slides: one for each stop, and two for one that asks, the question first."""

from dataclasses import dataclass, field, replace
from string import ascii_uppercase
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sudoku_gui.lessons.exhibit import Exhibit
from sudoku_gui.lessons.lesson import Ask, AskKind, Lesson, LessonPanel, Stop
from sudoku_gui.lessons.questions import strategy_of
from sudoku_gui.lessons.solving import HandMove, HandStage, Turn, turn_at
from sudoku_gui.messages.cells import spell_out
from sudoku_gui.messages.language import _
from sudoku_gui.messages.own_lessons import (
    at_stop_text,
    move_text,
    moves_made_text,
    moves_wanted_text,
    stop_place_text,
    title_of,
)
from sudoku_gui.messages.questions import Question, question_of
from sudoku_gui.messages.strategies import wording
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.strategies import Strategy
from sudoku_gui.ui.draw.exhibit.painter import paint_exhibit, paint_exhibit_panels, panels_shown
from sudoku_gui.ui.draw.exhibit.view import exhibit_view
from sudoku_gui.ui.draw.pages.layout import cards_in
from sudoku_gui.ui.draw.pages.panels import listing_height, panel_layers
from sudoku_gui.ui.draw.pages.parts import board_layer, card_inside, paint_heading
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.slides import slides_file
from sudoku_gui.ui.draw.pages.stop_layout import Paragraph, StopLayout
from sudoku_gui.ui.draw.pages.surfaces import Drawing, Layer, text_font
from sudoku_gui.ui.draw.pages.tree import TreePanel, TreeScope
from sudoku_gui.ui.draw.pages.work import Export, Refusal, Result, Work
from sudoku_gui.ui.draw.panel import Panel, panels_of
from sudoku_gui.ui.draw.step_view import StepView
from sudoku_gui.ui.draw.stop_view import stop_view
from sudoku_gui.ui.draw.tree.span import Span
from sudoku_gui.ui.draw.turn import turn_scene, turn_view
from sudoku_gui.ui.kit.theme import Theme

Searches = dict[tuple[Strategy, Grid], ExportedSearch]
# More moves than this are shown only by the board that they lead to.
_LISTED_MOVES = 12


class _Slide(NamedTuple):
    layout: StopLayout
    # What the heading says after the title.
    about: str
    layers: list[Layer]


@dataclass
class LessonSlides(Export):
    extensions = (".pdf",)

    lesson: Lesson
    theme: Theme
    # A preview hands these from one export to the next, so that none is run twice.
    searches: Searches = field(default_factory=dict)
    # Each slide's stop, and whether it gives the answer.
    _slides: list[tuple[int, bool]] = field(init=False)

    def prepare(self) -> Work[int]:
        self._slides = []
        for at in range(len(self.lesson.stops)):
            yield None
            sides = (False, True) if (yield from self.asks(at)) else (False,)
            self._slides += [(at, answered) for answered in sides]
        return len(self._slides)

    def content(self, extension: str) -> Work[bytes]:
        return slides_file(title_of(self.lesson), len(self._slides), self.page)

    def page(self, index: int) -> Work[Drawing]:
        return self.slide(*self._slides[index])

    def asks(self, at: int) -> Work[bool]:
        """Tell whether a stop has a question. No move is left to ask for at a search's end."""
        stop = self.lesson.stops[at]
        if not (stop.ask and stop.ask.kind in (AskKind.NEXT, AskKind.SOLVE)):
            return stop.ask is not None
        if stop.exhibit:
            shown = exhibit_view(stop.exhibit, stop.step, stop.all_solutions).settled()
            return bool(shown.search.next_move(shown.step))
        view = yield from _refused_at(at, self._view(stop))
        if stop.ask.kind is AskKind.NEXT:
            return not view.frame.finished
        return turn_at(view.strategy, view.frame).stage is not HandStage.OVER

    def slide(self, at: int, answered: bool) -> Work[Drawing]:
        """Draw the slide of a stop, or that of its answer if it has one. Raises Refusal."""
        stop, theme = self.lesson.stops[at], self.theme
        if stop.ask and not (yield from self.asks(at)):
            stop = stop._replace(text=f"{stop.text}\n{stop.ask.after}".strip(), ask=None)
        layout, about, layers = (
            _exhibit_slide(stop, stop.exhibit, answered, theme)
            if stop.exhibit
            else (yield from _refused_at(at, self._sudoku_slide(stop, answered)))
        )
        place = stop_place_text(at, self.lesson)
        if stop.ask:
            side = _("{place}: the answer") if answered else _("{place}: the question")
            place = side.format(place=place)

        def paint_words(painter: QPainter) -> None:
            title, width = title_of(self.lesson), layout.size.width()
            paint_heading(painter, theme, width, title, about, place)
            layout.paint_text(painter, theme)

        return Drawing(layout.size, theme.window, [paint_words, *layers])

    def _sudoku_slide(self, stop: Stop, answered: bool) -> Work[_Slide]:
        view = yield from self._view(stop)
        question = question_of(stop, view.frame)
        if stop.ask and stop.ask.kind is AskKind.SOLVE:
            turn, moves = turn_at(view.strategy, view.frame), stop.ask.moves
            turn, made = _after_moves(turn, moves if answered else 0)
            view, scene = turn_view(turn, code_in_c=stop.in_c), turn_scene(turn)
            words = _solving_words(stop.ask, list(map(move_text, made)), answered)
        else:
            if question and answered:
                view = yield from self._view(question.revealed)
            words, scene = _words(stop, question, view.sentence, answered), view.scene
            if not question:
                words.append(Paragraph(view.cut, muted=True))
        panels = {Panel[it.name] for it in stop.panels} & {*panels_of(view.strategy)}
        layout = StopLayout([Paragraph(stop.text), *words], len(panels - {Panel.COUNTERS}))
        cards, tree = cards_in(layout.panels, panels, listing_height(view)), None
        if Panel.TREE in cards:
            search, span = self._search(view.strategy, stop), Span(0, max(view.frame.number, 1))
            box = card_inside(cards[Panel.TREE], titled=True)
            options = {"pruned": stop.show_pruned, "to_come": False, "ruled": False}
            yield from search.frame_near(view.frame.number)
            tree = yield from TreePanel(search, span, TreeScope.FOLLOWING, box, **options).at(view)
        board = board_layer(self.theme, layout.board, scene)
        layers = [board, *panel_layers(self.theme, cards, view, tree, whole_code=True)]
        return _Slide(layout, wording(view.strategy.name).name, layers)

    def _search(self, strategy: Strategy, stop: Stop) -> ExportedSearch:
        key = strategy, stop.puzzle
        if key not in self.searches:
            self.searches[key] = ExportedSearch(*key)
        return self.searches[key]

    def _view(self, stop: Stop) -> Work[StepView]:
        strategy = strategy_of(stop)
        frame = yield from self._search(strategy, stop).frame_near(stop.step)
        return stop_view(frame, strategy, in_c=stop.in_c)


def _refused_at(at: int, work: Work[Result]) -> Work[Result]:
    """Do some work for a stop, and name the stop in any refusal."""
    try:
        return (yield from work)
    except Refusal as refusal:
        raise Refusal(at_stop_text(at + 1, str(refusal))) from refusal


def _exhibit_slide(stop: Stop, exhibit: Exhibit, answered: bool, theme: Theme) -> _Slide:
    question = question_of(stop, None)
    step = question.revealed.step if question and answered else stop.step
    view = exhibit_view(exhibit, step, stop.all_solutions)
    if stop.ask and stop.ask.kind is AskKind.SOLVE:
        view, made = exhibit_view(exhibit, stop.step, stop.all_solutions).settled(), list[str]()
        while answered and len(made) < stop.ask.moves and (due := view.search.next_move(view.step)):
            before, view = view.step, replace(view, step=due[1])
            made.append(view.move_text(before))
        words = _solving_words(stop.ask, made, answered)
    else:
        words = _words(stop, question, view.sentence, answered)
    large = {*panels_shown(stop.panels)} - {LessonPanel.COUNTERS}
    listings = exhibit.beside_sudoku and LessonPanel.CODE in large
    layout = StopLayout([Paragraph(stop.text), *words], len(large) + listings)

    def paint(painter: QPainter) -> None:
        paint_exhibit(painter, theme, QRectF(layout.board), text_font(), view)
        paint_exhibit_panels(painter, theme, QRectF(layout.panels), text_font(), view, stop.panels)

    return _Slide(layout, "", [paint])


def _words(stop: Stop, question: Question | None, sentence: str, answered: bool) -> list[Paragraph]:
    """List what follows the caption. A question lacks its step's sentence, which may answer it."""
    if not question:
        said = Paragraph(spell_out(sentence), muted=bool(stop.text))
        return [said] if stop.step or not stop.text else []
    # They are lettered for a class to call out. In the end only the right one is left.
    answers = [
        Paragraph(f"{letter}.  {answer.text}", boxed=True, ticked=answered)
        for letter, answer in zip(ascii_uppercase, question.answers, strict=False)
        if answer.right or not answered
    ]
    reasons = [answer.reason for answer in question.answers if answer.right]
    told = [text for text in (*reasons, question.after) if text] or [spell_out(sentence)]
    return [Paragraph(question.prompt, bold=True), *answers, *map(Paragraph, told * answered)]


def _solving_words(ask: Ask, moves: list[str], answered: bool) -> list[Paragraph]:
    if not answered:
        return [Paragraph(moves_wanted_text(ask.moves), bold=True)]
    lines = [f"{count}.  {move}" for count, move in enumerate(moves, 1)]
    if len(moves) > _LISTED_MOVES:
        lines = [moves_made_text(len(moves))]
    return [Paragraph("\n".join(lines), muted=True), Paragraph(ask.after)]


def _after_moves(turn: Turn, most: int) -> tuple[Turn, list[HandMove]]:
    """Make so many right moves, and list those that count."""
    made: list[HandMove] = []
    while len(made) < most and turn.stage is not HandStage.OVER:
        if turn.due_counts:
            made.append(turn.due)
        turn = turn.after_due()
    return turn, made
