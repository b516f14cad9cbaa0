"""The system's printer. Loaded late, as it brings the system's printing libraries with it."""

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget


def ask_for_printer(window: QWidget, pages: range) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    dialog = QPrintDialog(printer, window)
    dialog.setMinMax(pages[0], pages[-1])
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def pages_to_send(printer: QPrinter, pages: range) -> list[int]:
    """Apply what Qt leaves to the application: the range, the order and perhaps the copies."""
    ranges = printer.pageRanges()
    whole = ranges.isEmpty() or printer.printRange() != QPrinter.PrintRange.PageRange
    chosen = [page for page in pages if whole or ranges.contains(page)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        return chosen * copies
    return [page for page in chosen for _copy in range(copies)]
