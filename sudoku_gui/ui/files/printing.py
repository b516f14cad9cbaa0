"""Prepares the puzzles to print, and sends them to the printer or a PDF file."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from sudoku_gui.logic.generator import generate
from sudoku_gui.logic.grade import Grade
from sudoku_gui.messages.language import _
from sudoku_gui.messages.techniques import grade_name
from sudoku_gui.puzzle.grid import Grid
from sudoku_gui.ui.banner import BannerHandle, Message
from sudoku_gui.ui.files.paper import Booklet, pdf_of, print_booklet
from sudoku_gui.ui.files.print_dialog import PrintDialog, PrintRequest
from sudoku_gui.ui.files.saving import Saver
from sudoku_gui.ui.kit.theme import Tone
from sudoku_gui.ui.kit.worker import Worker
from sudoku_gui.ui.mode import ModeContext


class Printing(QObject):
    def __init__(self, context: ModeContext, window: QWidget, saver: Saver) -> None:
        super().__init__(window)
        self._context, self._window, self._saver = context, window, saver
        self._worker = Worker(self, awaited=True)
        self._banner = BannerHandle(context.banner)

    def ask(self) -> None:
        dialog = PrintDialog(self._window)
        dialog.requested.connect(self._prepare)
        dialog.open()

    def _prepare(self, request: PrintRequest) -> None:
        if request.grade:
            self._make_more(request, request.grade, [])
        else:
            revision = self._context.document.revision
            self._deliver(request, [(revision.title or _("Sudoku"), revision.puzzle)])

    def _make_more(self, request: PrintRequest, grade: Grade, made: list[Grid]) -> None:
        def add(puzzle: Grid | None) -> None:
            if puzzle:
                self._make_more(request, grade, [*made, puzzle])

        if len(made) < request.puzzles:
            text = _("Making puzzle {number} of {count}…")
            text = text.format(number=len(made) + 1, count=request.puzzles)
            self._banner.show_progress(text, self._worker.cancel, len(made) / request.puzzles)
            self._worker.run_cancellable(partial(generate, grade, Random()), add)
            return
        self._banner.withdraw()
        title = _("No. {number} ({grade})")
        titles = [title.format(number=n + 1, grade=grade_name(grade)) for n in range(len(made))]
        self._deliver(request, list(zip(titles, made, strict=True)))

    def _deliver(self, request: PrintRequest, puzzles: list[tuple[str, Grid]]) -> None:
        booklet = Booklet(puzzles, request.per_page, request.with_answers)
        if request.to_pdf:
            self._saver.export(_("PDF document"), ".pdf", partial(pdf_of, booklet))
            return
        # Loaded late: it brings the system's printing libraries with it.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        dialog = QPrintDialog(printer, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        job = partial(print_booklet, booklet, printer)
        if dialog.exec():
            self._saver.worker.run(job, self._report)

    def _report(self, printed: bool) -> None:
        if printed:
            self._context.banner.show_message(Message(_("Sent to the printer."), Tone.GOOD))
        else:
            self._context.banner.fail(_("The printer did not take the pages."))
