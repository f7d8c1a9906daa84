import pytest

from tests.released.frozen import RELEASES
from tests.ui.conftest import no_hidden_errors, start

__all__ = ["no_hidden_errors", "release", "start"]


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param
