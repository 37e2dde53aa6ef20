"""Living in a game's context: its state, its framebuffers and its objects."""

from ctypes import c_float

import pytest

from gl.stage import Stage, glyph_of, noise, picture_of
from glazier.scene.effects import GlassPane
from glazier.scene.glass.material import GlassMaterial
from glazier.scene.primitives import GlyphRun, Shape
from glazier_gl import api

SIZE = (160, 120)
RENDERBUFFER, SRGB8_ALPHA8, ARRAY_BUFFER = 0x8D41, 0x8C43, 0x8892
SWITCHES = (
    api.SCISSOR_TEST, api.DEPTH_TEST, api.STENCIL_TEST, api.CULL_FACE, api.FRAMEBUFFER_SRGB,
    api.RASTERIZER_DISCARD, api.PRIMITIVE_RESTART, api.COLOR_LOGIC_OP, api.SAMPLE_ALPHA_TO_COVERAGE,
    api.CLIP_DISTANCE0,
)  # fmt: skip
STORES = (
    api.UNPACK_ALIGNMENT, api.UNPACK_ROW_LENGTH, api.UNPACK_SKIP_ROWS, api.UNPACK_SKIP_PIXELS,
    api.UNPACK_IMAGE_HEIGHT, api.UNPACK_SKIP_IMAGES, api.PACK_ALIGNMENT, api.PACK_ROW_LENGTH,
    api.PACK_SKIP_ROWS,
)  # fmt: skip
WATCHED = (
    *SWITCHES, *STORES,
    api.BLEND, api.BLEND_SRC_RGB, api.BLEND_DST_RGB, api.BLEND_SRC_ALPHA, api.BLEND_DST_ALPHA,
    api.BLEND_EQUATION_RGB, api.BLEND_EQUATION_ALPHA, api.COLOR_WRITEMASK, api.POLYGON_MODE, api.VIEWPORT,
    api.DRAW_FRAMEBUFFER_BINDING, api.READ_FRAMEBUFFER_BINDING, api.CURRENT_PROGRAM, api.VERTEX_ARRAY_BINDING,
    api.ACTIVE_TEXTURE, api.PIXEL_PACK_BUFFER_BINDING, api.PIXEL_UNPACK_BUFFER_BINDING, api.TEXTURE_BUFFER,
    api.READ_BUFFER, 0x0C22, 0x0C10, 0x8894,  # the clear colour, the scissor box, the array buffer
)  # fmt: skip
PER_UNIT = (
    api.TEXTURE_BINDING_2D,
    api.TEXTURE_BINDING_2D_ARRAY,
    api.TEXTURE_BINDING_BUFFER,
    api.SAMPLER_BINDING,
)


def everything(stage):
    stage.add(picture_of(noise(300, 301, 3)), Shape(5, 5, 50, 40, (0, 0, 128, 128), (9.0,) * 4))
    stage.add(GlyphRun(70, 9, [(glyph_of(7, 9), 0, 0)], (255,) * 4), picture_of(noise(5, 7, 4), 90, 9))
    stage.add(GlassPane(80, 50, (20.0,) * 4, 1.0, GlassMaterial(dynamic=True)), x=40, y=30)


def state_of(stage):
    with stage.target.entered():
        state = [stage.integers(name, 4) for name in WATCHED]
        (active,) = stage.integers(api.ACTIVE_TEXTURE)
        for unit in range(8):
            stage.call("glActiveTexture", api.TEXTURE0 + unit)
            state += [stage.integers(name) for name in PER_UNIT]
        stage.call("glActiveTexture", active)
    return state


def make_hostile(stage):
    call = stage.call
    for switch in SWITCHES:
        call("glEnable", switch)
    for name in STORES:
        call("glPixelStorei", name, 8)
    call("glScissor", 1, 2, 3, 4)
    call("glViewport", 5, 6, 7, 8)
    call("glCullFace", api.FRONT_AND_BACK)
    call("glColorMask", 0, 1, 0, 0)
    call("glBlendFuncSeparate", 0, 1, 1, 0)
    call("glBlendEquationSeparate", 0x800A, 0x8007)
    call("glPolygonMode", api.FRONT_AND_BACK, 0x1B01)
    call("glBindVertexArray", stage.create("VertexArrays"))
    call("glBindFramebuffer", api.READ_FRAMEBUFFER, stage.create("Framebuffers"))
    for target in (api.PIXEL_PACK_BUFFER, api.PIXEL_UNPACK_BUFFER, api.TEXTURE_BUFFER, ARRAY_BUFFER):
        call("glBindBuffer", target, stage.create("Buffers"))
    for unit in range(7):
        call("glActiveTexture", api.TEXTURE0 + unit)
        call("glBindSampler", unit, stage.create("Samplers"))
        for target in (api.TEXTURE_2D, api.TEXTURE_2D_ARRAY, api.TEXTURE_BUFFER):
            call("glBindTexture", target, stage.create("Textures"))


def bind_games_framebuffer(stage, storage=api.RGBA8, samples=0):
    stage.target.offscreen = False
    with stage.target.entered():
        buffer, framebuffer = stage.create("Renderbuffers"), stage.create("Framebuffers")
        stage.call("glBindRenderbuffer", RENDERBUFFER, buffer)
        stage.call("glRenderbufferStorageMultisample", RENDERBUFFER, samples, storage, *SIZE)
        stage.call("glBindFramebuffer", api.FRAMEBUFFER, framebuffer)
        stage.call("glFramebufferRenderbuffer", api.FRAMEBUFFER, api.COLOR_ATTACHMENT0, RENDERBUFFER, buffer)
    stage.target.framebuffer = lambda: None


def plain_picture(library):
    with Stage.open(library) as stage:
        everything(stage)
        return stage.shot()


@pytest.mark.parametrize("storage", [api.RGBA8, SRGB8_ALPHA8])
@pytest.mark.parametrize("samples", [0, 4])
def test_any_state_and_target_give_the_same_picture_and_are_left_alone(stage, library, storage, samples):
    bind_games_framebuffer(stage, storage, samples)
    with stage.target.entered():
        stage.call("glReadBuffer", 0)
        make_hostile(stage)
    before = state_of(stage)
    everything(stage)
    for _ in range(2):
        assert abs(stage.shot() - plain_picture(library)).max() <= 1
        assert state_of(stage) == before


@pytest.mark.parametrize("samples", [0, 4])
def test_a_rehearsal_measures_the_games_picture_and_leaves_it_alone(stage, samples):
    bind_games_framebuffer(stage, samples=samples)
    stage.frame.clear_color = (200, 200, 200, 255)
    picture = stage.shot()
    pane = stage.add(GlassPane(80, 50, (20.0,) * 4, 1.0, GlassMaterial()), x=40, y=30)
    stage.frame.clear_color, stage.frame.is_rehearsal = None, True
    before = state_of(stage)
    assert (stage.shot() == picture).all() and state_of(stage) == before
    assert stage.renderer.measure_backdrops([pane])() == [pytest.approx(200 / 255, abs=0.01)]


def test_a_still_screen_is_blended_over_the_games_picture(stage):
    bind_games_framebuffer(stage)
    stage.frame.clear_color = None
    for i in range(120):
        stage.add(Shape(0, 0, 9, 7, (0, 0, 100, 100), (2.0,) * 4), x=20 + i % 12 * 10, y=9 + i // 12 * 8)
    pictures = []
    for _ in range(5):
        with stage.target.entered():
            stage.call("glClearBufferfv", api.COLOR, 0, (c_float * 4)(200 / 255, 50 / 255, 0, 1))
        pictures.append(stage.shot())
    assert stage.renderer._parts[3]._is_shown
    assert tuple(pictures[-1][0, 0]) == (200, 50, 0, 255)
    assert abs(pictures[-1] - pictures[1]).max() <= 1


def test_changes_are_taken_in_at_zero_size(stage, library):
    stage.frame.size = (0, 0)
    everything(stage)
    assert stage.shot().size == 0
    stage.frame.size = SIZE
    assert (stage.shot() == plain_picture(library)).all()


def test_close_frees_every_object(stage):
    def alive():
        kinds = ("Texture", "Buffer", "Framebuffer", "VertexArray", "Sampler", "Program", "Shader")
        with stage.target.entered():
            return {
                (k, n) for k in kinds for n in range(1, 4000) if stage.call("glIs" + k, n, result=True) & 1
            }

    before = alive()
    everything(stage)
    stage.draw()
    assert len(alive() - before) > 10
    stage.renderer.close()
    assert alive() == before


def test_two_renderers_share_a_context_and_one_can_be_closed(stage, library):
    arguments = (stage.host.ctx, stage.target) if library == "moderngl" else (stage.target,)
    everything(stage)
    expected = stage.shot()
    with Stage(type(stage.renderer)(*arguments), (40, 40)) as other:
        other.add(Shape(0, 0, 40, 40, (1, 2, 3, 255)))
        assert (other.shot() == (1, 2, 3, 255)).all()
        assert (stage.shot() == expected).all()
    assert (stage.shot() == expected).all()
