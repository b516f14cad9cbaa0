import pytest

from sudoku_gui.search.strategies import STRATEGIES
from tests.engines import interpreted


@pytest.fixture(params=["as built", "interpreted"])
def engine(request):
    if request.param == "as built":
        return STRATEGIES
    return interpreted("search.strategies").STRATEGIES


@pytest.fixture(params=STRATEGIES)
def strategy(request, engine):
    return engine[request.param]


@pytest.fixture(params=[False, True], ids=["first", "all"])
def search(request, strategy):
    """Each strategy, stopping at the first solution and going on for all."""
    return strategy._replace(all_solutions=request.param)
