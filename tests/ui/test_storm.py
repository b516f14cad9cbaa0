from random import Random

import pytest

from tests.reference import ANTI_CLASSIC
from tests.ui.driver import threads_left_by_closing
from tests.ui.storm import Storm


@pytest.mark.parametrize(
    ("number", "mode"), list(enumerate(["enter", "watch", "compare", "play", "learn"], 1))
)
def test_a_storm_of_actions_that_starts_in_mid_run(user, number, mode):
    """One starts in each mode: where a storm goes depends on the threads as well as its seed."""
    user.paste(ANTI_CLASSIC)
    user.press("F5", *["="] * 14, f"Alt+{number}")
    assert user.mode == mode
    storm = Storm(user, Random(number))
    for _action in range(160):
        storm.act()
    assert threads_left_by_closing(user) == 0
