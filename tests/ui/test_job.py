"""A job's progress in the banner."""

from threading import Event

import pytest

from sudoku_gui.ui.kit.banner import Banner, BannerHandle, Message
from sudoku_gui.ui.kit.job import Job
from sudoku_gui.ui.kit.worker import Progress
from tests.ui.driver import wait_until


@pytest.fixture
def banner(qtbot):
    qtbot.addWidget(banner := Banner())
    return banner


@pytest.fixture
def held(banner):
    """A job whose work waits to be released, and whose progress the test sets."""
    job = Job(banner, BannerHandle(banner))
    job.release, job.results, job.progress = Event(), [], Progress("Working")
    job.run(lambda _cancelled: job.release.wait(), job.results.append, lambda: job.progress)
    yield job
    job.release.set()
    job.worker.close()


def test_its_progress_goes_when_it_is_done(banner, held):
    assert banner.message.text == "Working"
    held.release.set()
    wait_until(lambda: held.results)
    assert not banner.has_temporary


def test_cancel_drops_the_result(banner, held):
    assert banner.press_cancel()
    held.release.set()
    held.worker.finish()
    assert (held.results, banner.has_temporary, banner.press_cancel()) == ([], False, False)


def test_other_news_stays_until_the_work_moves_on_and_an_error_stays_longer(banner, held):
    banner.show_message(Message("Copied"))
    held.refresh()
    assert banner.message.text == "Copied"
    held.progress = Progress("Working", 0.5)
    held.refresh()
    assert banner.message.progress == 0.5
    banner.fail("Full")
    held.progress = Progress("Working", 0.9)
    held.refresh()
    assert banner.message.text == "Full"
    banner.dismiss()
    held.refresh()
    assert banner.message.progress == 0.9


def test_work_that_raises_leaves_no_progress_behind(banner, qtbot):
    job = Job(banner, BannerHandle(banner))
    with qtbot.captureExceptions() as raised:
        job.run(lambda _cancelled: 1 / 0, print, "Working")
        wait_until(lambda: not banner.has_temporary)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
