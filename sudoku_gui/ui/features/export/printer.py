"""The system's printer. Loaded late, as it brings the system's printing libraries with it."""

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.features.export.printing import PrintOrder


def ask_for_printer(window: QWidget, pages: int) -> PrintOrder | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    dialog = QPrintDialog(printer, window)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    return PrintOrder(printer, _pages_to_send(printer, pages), printer.outputFileName())


def _pages_to_send(printer: QPrinter, pages: int) -> list[int]:
    """Apply what Qt leaves to the application: the range, the order and perhaps the copies."""
    ranges = printer.pageRanges()
    whole = ranges.isEmpty() or printer.printRange() != QPrinter.PrintRange.PageRange
    chosen = [page for page in range(pages) if whole or ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        return chosen * copies
    return [page for page in chosen for _copy in range(copies)]
