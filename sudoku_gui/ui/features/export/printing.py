"""Prepares the puzzles to print, and sends them to the printer or a PDF file."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from sudoku_gui.formats.saved import ModeName
from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.logic.position import Position
from sudoku_gui.messages.language import _
from sudoku_gui.messages.library import open_title
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.puzzle.grid import EMPTY, Grid
from sudoku_gui.ui.draw.board.scene import Scene
from sudoku_gui.ui.draw.pages.paper import Booklet, TitledScene, pdf_of, print_booklet
from sudoku_gui.ui.features.export.print_dialog import PrintDialog, PrintRequest
from sudoku_gui.ui.features.files.disk import failure_text, reason_to_spare
from sudoku_gui.ui.features.files.writing import Origin, Writer, done_message
from sudoku_gui.ui.kit.banner import BannerHandle, Offer, Progress
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.services.context import Context


class Printing(QObject):
    def __init__(self, context: Context, window: QWidget, writer: Writer) -> None:
        super().__init__(window)
        self._context, self._window, self._writer = context, window, writer
        self._worker = Worker(self, awaited=True)
        self._banner = BannerHandle(context.banner)
        # The new puzzles so far, so that those in the preview are the ones that are printed.
        self._made: dict[Grade, list[Grid]] = defaultdict(list)

    def ask(self) -> None:
        self._banner.withdraw()
        self._made.clear()
        workspace = self._context.workspace
        has_game = self._position() != Position.start(workspace.puzzle)
        dialog = PrintDialog(
            self._window, has_game=has_game, playing=workspace.mode is ModeName.PLAY
        )
        dialog.changed.connect(partial(self._preview, dialog))
        dialog.finished.connect(self._worker.cancel)
        dialog.requested.connect(self._prepare)
        self._preview(dialog)
        dialog.open()

    def _preview(self, dialog: PrintDialog) -> None:
        dialog.preview.show_booklet(self._booklet(dialog.request))
        self._make_another(dialog.request, partial(self._preview, dialog))

    def _prepare(self, request: PrintRequest, to_pdf: bool) -> None:
        self._make_another(request, partial(self._prepare, request, to_pdf))
        if request.grade and self._worker.busy:
            made = len(self._made[request.grade])
            text = _("Making puzzle {number} of {count}…")
            text = text.format(number=made + 1, count=request.puzzles)
            self._banner.show_progress(
                Progress(text, made / request.puzzles), Offer(_("Cancel"), self._worker.cancel)
            )
            return
        self._banner.withdraw()
        booklet, origin = self._booklet(request), self._writer.origin()
        if request.grade:
            origin = origin._replace(doubtful=())
        if to_pdf:
            self._writer.ask(_("PDF document"), ".pdf", partial(pdf_of, booklet), origin)
        else:
            self._print(booklet, origin)

    def _make_another(self, request: PrintRequest, then: Callable[[], object]) -> None:
        """Start on a new puzzle if the request needs more, and call `then` once it is made."""

        def add(made: list[Grid], puzzle: Grid | None) -> None:
            if puzzle:
                made.append(puzzle)
                then()

        self._worker.cancel()
        if request.grade and len(made := self._made[request.grade]) < request.puzzles:
            job = partial(generate, request.grade, Random())
            self._worker.run_replacing(job, partial(add, made))

    def _position(self) -> Position:
        """Return the game's position with the pencil marks that Play shows."""
        position = self._context.workspace.game.position
        return position.fill_marks() if self._context.settings.automatic_marks else position

    def _booklet(self, request: PrintRequest) -> Booklet:
        """Lay out a request. A new puzzle that is still to be made is an empty grid."""
        if request.grade:
            puzzles = [*self._made[request.grade], *[EMPTY] * request.puzzles][: request.puzzles]
            title, grade = _("No. {number} ({grade})"), grade_name(request.grade)
            boards = [
                TitledScene(title.format(number=number, grade=grade), Scene(puzzle, puzzle))
                for number, puzzle in enumerate(puzzles, 1)
            ]
        else:
            revision = self._context.workspace.revision
            shown = self._position() if request.with_game else Position.start(revision.puzzle)
            scene = Scene(shown.puzzle, shown.board, pencil=shown.marks)
            boards = [TitledScene(open_title(self._context.workspace) or _("Sudoku"), scene)]
        return Booklet(boards, request.per_page, request.with_answers)

    def _print(self, booklet: Booklet, origin: Origin) -> None:
        from sudoku_gui.ui.features.export.printer import ask_for_printer, pages_to_send

        if not (printer := ask_for_printer(self._window, booklet.pages)):
            return
        # The system's dialog can send the pages to a file.
        file = printer.outputFileName()
        if file and (reason := reason_to_spare(Path(file), origin.files)):
            self._context.banner.fail(failure_text(Path(file), reason))
        elif pages := pages_to_send(printer, booklet.pages):
            job = partial(print_booklet, booklet, printer, pages)
            self._writer.worker.run(job, partial(self._report, origin))
        else:
            self._context.banner.fail(_("Nothing was printed: no page is in that range."))

    def _report(self, origin: Origin, printed: bool) -> None:
        if printed:
            message = done_message(_("Sent to the printer."), origin.doubtful)
            self._context.banner.show_message(message)
        else:
            self._context.banner.fail(_("The printer did not take the pages."))
