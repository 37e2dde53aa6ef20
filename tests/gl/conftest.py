import pytest

from gl.stage import Stage


@pytest.fixture(params=["pyglet", "moderngl"])
def library(request):
    return request.param


@pytest.fixture
def stage(library):
    with Stage.open(library) as stage:
        yield stage
        with stage.target.entered():
            assert stage.call("glGetError", result=True) == 0
