"""The choices that each kind of export offers. Their defaults are good enough to leave alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, TypeVar

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import shown_name
from sudoku_gui.messages.strategies import name_beside_recipe
from sudoku_gui.messages.words import number
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.search.recipe import recipe_named
from sudoku_gui.search.strategies import CLASSIC, Strategy, strategy_named
from sudoku_gui.search.timeline import END
from sudoku_gui.ui.draw.pages.animation import (
    MOST_SECONDS,
    USUAL_SECONDS,
    USUAL_WIDTH,
    WIDTHS,
    Animation,
)
from sudoku_gui.ui.draw.pages.panels import usual_panels
from sudoku_gui.ui.draw.pages.pictures import BoardPicture, ChartPicture, StepPicture, TreePicture
from sudoku_gui.ui.draw.pages.search import ExportedSearch
from sudoku_gui.ui.draw.pages.slides import USUAL_SLIDES, Slides
from sudoku_gui.ui.draw.pages.spread import SpreadPicture
from sudoku_gui.ui.draw.pages.step_page import PageLook
from sudoku_gui.ui.draw.pages.work import Export
from sudoku_gui.ui.draw.pages.worksheet import Worksheet
from sudoku_gui.ui.draw.panel import Panel, panel_title, panels_of
from sudoku_gui.ui.kit import theme
from sudoku_gui.ui.kit.widgets import button, column, label, menu_button, row, widget_with
from sudoku_gui.ui.modes.mode import OnScreen
from sudoku_gui.ui.panels.recipe import RecipeSentence, StrategyMenu
from sudoku_gui.ui.services.context import Context

Default = TypeVar("Default")

# How much of an endless search is offered.
_ENDLESS_STEPS = 10**6


def file_kinds() -> dict[str, str]:
    return {
        ".gif": _("GIF animation"),
        ".webp": _("WebP animation"),
        ".pdf": _("PDF document"),
        ".png": _("PNG picture"),
        ".svg": _("SVG drawing"),
    }


@dataclass
class Subject:
    """What the window shows at the moment when the user asks to export."""

    puzzle: Grid
    strategy: Strategy
    look: PageLook
    shown: OnScreen


def subject_of(context: Context, shown: OnScreen) -> Subject:
    settings, strategy = context.settings, shown.strategy or context.search.strategy
    # A practice puzzle is not the open one, and has no name.
    puzzle = shown.frame.puzzle if shown.frame else context.workspace.puzzle
    look = PageLook(
        theme.for_export(),
        _panels_for(strategy, shown.panels),
        shown_name(context.workspace) if puzzle == context.workspace.puzzle else "",
        settings.heat_map,
        settings.pruned_digits,
        settings.code_in_c,
        settings.show_to_come,
    )
    return Subject(puzzle, strategy, look, shown)


def _panels_for(strategy: Strategy, shown: Mapping[Panel, bool]) -> frozenset[Panel]:
    """Follow the user's choice in Watch, if they have made one. A page has room for the code."""
    hidden = {panel for panel in panels_of(strategy) if not shown.get(panel, True)}
    at_first = {Panel.STACK, Panel.CODE} if strategy.has_listing else set()
    if not shown or hidden == at_first:
        return usual_panels(strategy)
    return frozenset(panel for panel in panels_of(strategy) if shown.get(panel))


class StepEdit(QLineEdit):
    """A field for a step's number, which may be too large for a spin box."""

    def __init__(self, name: str, step: int | None, placeholder: str) -> None:
        super().__init__("" if step is None else number(step))
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        digits = QRegularExpression("[0-9０-９,， ]{0,24}")
        self.setValidator(QRegularExpressionValidator(digits, self))

    def step_or(self, when_empty: Default) -> int | Default:
        digits = "".join(filter(str.isdigit, self.text()))
        return min(int(digits), END) if digits else when_empty


class ExportForm(QWidget):
    changed = Signal()

    # Whether it needs a puzzle whose clues do not clash, and whether the clipboard can take it.
    searches: ClassVar[bool] = True
    copies: ClassVar[bool] = False

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self.subject, self.search = subject, ExportedSearch(subject.strategy, subject.puzzle)
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setVerticalSpacing(10)
        self.format: QComboBox | None = None

    @property
    def title(self) -> str:
        raise NotImplementedError

    def export(self) -> Export:
        """Describe what is chosen now."""
        raise NotImplementedError

    def second_file(self, path: Path) -> Path | None:
        """Name the file that is written beside the one that the user names, if there is one."""
        return None

    @property
    def extension(self) -> str:
        return self.export().extensions[self.format.currentIndex() if self.format else 0]

    def _add_choice(self, name: str, options: list[str], chosen: int = 0) -> QComboBox:
        box = QComboBox()
        box.addItems(options)
        box.setCurrentIndex(chosen)
        box.currentIndexChanged.connect(self.changed)
        self.rows.addRow(name, box)
        return box

    def _add_format(self, extensions: tuple[str, ...]) -> None:
        self.format = self._add_choice(_("Format:"), [file_kinds()[it] for it in extensions])

    def _add_steps(self, first: int | None, last: int | None, no_last: str) -> None:
        """Ask for a range of steps. `no_last` says what an empty last field means."""
        first, last = self.subject.shown.zoom or (first, last)
        self.first = StepEdit(_("First step"), first, _("start"))
        self.last = StepEdit(_("Last step"), last, no_last)
        for edit in (self.first, self.last):
            edit.textChanged.connect(self.changed)
        self.rows.addRow(_("Steps:"), row(self.first, label("–"), self.last))

    def _add_panels(self) -> None:
        self.panels = {it: QCheckBox(panel_title(it)) for it in panels_of(self.subject.strategy)}
        for panel, box in self.panels.items():
            box.setChecked(panel in self.subject.look.panels)
            box.toggled.connect(self.changed)
        self._panel_boxes = widget_with(column(*self.panels.values(), gap=4))
        self.rows.addRow(_("Panels:"), self._panel_boxes)
        self.to_come = QCheckBox(_("Show What Is to Come"))
        self.to_come.setChecked(self.subject.look.to_come)
        self.to_come.toggled.connect(self.changed)
        self.rows.addRow(_("Tree:"), self.to_come)

    def _look(self) -> PageLook:
        chosen = frozenset(panel for panel, box in self.panels.items() if box.isChecked())
        return self.subject.look._replace(panels=chosen, to_come=self.to_come.isChecked())


class AnimationForm(ExportForm):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._add_steps(None, _ENDLESS_STEPS if subject.shown.endless else None, _("end"))
        self.seconds = QSpinBox(minimum=1, maximum=MOST_SECONDS, value=USUAL_SECONDS)
        self.seconds.valueChanged.connect(self.changed)
        self.rows.addRow(_("Seconds:"), self.seconds)
        self._add_panels()
        sizes = [f"{width} × {width * 9 // 16}" for width in WIDTHS]
        self.pixels = self._add_choice(_("Size:"), sizes, WIDTHS.index(USUAL_WIDTH))
        self._add_format(Animation.extensions)

    @property
    def title(self) -> str:
        return _("Export an Animation")

    def export(self) -> Export:
        steps = self.first.step_or(0), self.last.step_or(END)
        width = WIDTHS[self.pixels.currentIndex()]
        return Animation(self.search, self._look(), *steps, self.seconds.value(), width)


class SlidesForm(ExportForm):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        # From the step on show, unless nothing comes after it.
        frame = subject.shown.frame
        first = frame.number if frame and frame.step and not frame.finished else None
        self._add_steps(first, None, _("{count} slides on").format(count=USUAL_SLIDES))
        self.each = self._add_choice(_("A slide for:"), [_("Each step"), _("Each dead end")])
        self._add_panels()

    @property
    def title(self) -> str:
        return _("Export Slides")

    def export(self) -> Export:
        steps = self.first.step_or(1), self.last.step_or(None)
        return Slides(self.search, self._look(), *steps, bool(self.each.currentIndex()))


class PictureForm(ExportForm):
    searches, copies = False, True

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        look, search, shown, zoom = subject.look, self.search, subject.shown, subject.shown.zoom
        self._pictures: dict[str, Callable[[], Export]] = {}
        if shown.frame:
            step = shown.frame.number
            self._pictures[_("This step")] = lambda: StepPicture(self._look(), search, step, zoom)
            self._pictures[_("Search tree")] = lambda: TreePicture(self._look(), search, step, zoom)
            self._pictures[_("Whole tree")] = lambda: TreePicture(
                self._look(), search, step, whole=True
            )
        if race := shown.race:
            self._pictures[_("Chart")] = lambda: ChartPicture(look, race)
        if spread := shown.spread:
            self._pictures[_("Chart")] = lambda: SpreadPicture(look, spread)
        self._pictures[_("Board")] = lambda: BoardPicture(look, shown.scene)
        self.what = self._add_choice(_("Picture of:"), list(self._pictures))
        self.rows.setRowVisible(self.what, len(self._pictures) > 1)
        self._add_panels()
        self._add_format(StepPicture.extensions)
        self.what.currentIndexChanged.connect(self._offer_panels)
        self._offer_panels()

    @property
    def title(self) -> str:
        return _("Export a Picture")

    def export(self) -> Export:
        return self._pictures[self.what.currentText()]()

    def _offer_panels(self) -> None:
        self.rows.setRowVisible(self._panel_boxes, type(self.export()) is StepPicture)
        self.rows.setRowVisible(self.to_come, isinstance(self.export(), StepPicture))


def answers_path(sheet: Path) -> Path:
    return sheet.with_name(sheet.stem + "-" + _("answers") + sheet.suffix)


class WorksheetForm(ExportForm):
    searches = False

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._seed = 0
        self.strategies = menu = StrategyMenu(self)
        self.picker, self.recipe = menu_button(menu), RecipeSentence(menu)
        self.rows.addRow(_("Strategy:"), self.picker)
        self.rows.addRow(self.recipe)
        menu.chosen.connect(self._choose)
        self.another = button(_("Another Puzzle"), self._another)
        self.rows.addRow("", self.another)
        text = _(
            "A small puzzle to trace by hand, and a tree to draw. The answers get their own file."
        )
        self.rows.addRow(label(text, "muted", wrap=True))
        self._choose(subject.strategy.name if subject.strategy.has_listing else CLASSIC.name)

    @property
    def title(self) -> str:
        return _("Export a Worksheet")

    def export(self) -> Export:
        strategy = strategy_named(self.strategies.name)
        return Worksheet(self.subject.puzzle, strategy, self._seed, self.subject.look.code_in_c)

    def second_file(self, path: Path) -> Path:
        return answers_path(path)

    def _choose(self, name: str) -> None:
        self.strategies.show_strategy(name)
        self.picker.setText(name_beside_recipe(name))
        self.rows.setRowVisible(self.recipe, recipe_named(name) is not None)
        self.changed.emit()

    def _another(self) -> None:
        self._seed += 1
        self.changed.emit()


FORMS: dict[str, type[ExportForm]] = {
    "animation": AnimationForm,
    "slides": SlidesForm,
    "picture": PictureForm,
    "worksheet": WorksheetForm,
}
