"""The Linux app, frozen afresh and used where it lies. This is the check that CI runs."""

from pathlib import Path

from installers.linux import frozen_app

from checks.screen import Screen
from checks.tour import Tour, from_folder


def check(screen: Screen, scratch: Path) -> None:
    tour = Tour(screen, scratch, from_folder(frozen_app(), scratch))
    tour.take()
    tour.review_c_program()
