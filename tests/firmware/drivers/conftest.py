import pytest
from helpers import slow


@pytest.fixture(params=["cpython", slow("micropython")])
def runtime(request):
    """Each bus transfer crosses a pipe to MicroPython, so `make test` leaves that runtime to `make test-all`."""
    return request.param
