from random import Random

import pytest

from tests.reference import ANTI_CLASSIC
from tests.ui.driver import threads_left_by_closing
from tests.ui.storm import Storm


@pytest.mark.parametrize("seed", [1, 2])
def test_a_storm_of_actions_that_starts_in_mid_run(user, seed):
    user.paste(ANTI_CLASSIC)
    user.press("F5", *["="] * 14)
    storm = Storm(user, Random(seed))
    for _action in range(400):
        storm.act()
    assert storm.modes_seen == {"enter", "watch", "compare", "play", "learn"}
    assert threads_left_by_closing(user) == 0
