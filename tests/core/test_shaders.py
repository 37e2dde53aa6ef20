"""Users' GLSL on an element. Without the capability the element is drawn plain."""

import pytest

import glazier
from glazier import AssetError, Shader

SWAP = """// uniform float unused;
uniform float amount;
vec4 effect(vec2 uv) { return mix(picture(uv), picture(uv).bgra, amount); }
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


def color_at(ui, x, y):
    return pytest.approx(tuple(ui.screenshot()[y, x, :3].tolist()), abs=3)


@pytest.fixture
def card(ui):
    red = ui.create_frame(background_color="red", size=(40, 20))
    return ui.root.add(ui.create_frame(red, position=(100, 100), size=(40, 40)))


def test_it_filters_the_subtree_and_eases_without_painting(ui, pilot, card):
    card.shader = shader = Shader(SWAP, amount=0)
    assert color_at(ui, 110, 110) == RED
    card.animate(shader=shader.replace(amount=1), duration=1, easing="linear")
    pilot.advance(0.5)
    assert (ui.stats.styled, ui.stats.laid_out, ui.stats.painted) == (0, 0, 0)
    assert color_at(ui, 110, 110) == ((128, 0, 128) if ui.supports_shaders else RED)
    card.shader = None
    assert color_at(ui, 110, 110) == RED


def test_uv_runs_down_the_whole_box_and_uniforms_keep_their_types(ui, card):
    glsl = """#version 330 core\r
        uniform bool flip; uniform int steps; uniform vec3 low, high;\r
        vec4 effect(vec2 uv) {
            if (uv.x > 0.5) return picture(flip ? vec2(uv.x, 1.0 - uv.y) : uv);
            return vec4(uv.y * picture_size.y < float(steps) ? low : high, 1.0);
        }"""
    card.shader = Shader("\ufeff" + glsl, flip=True, steps=10, low="blue", high=(0, 1, 0))
    shaded = [(105, 105, BLUE), (105, 135, (0, 255, 0)), (135, 135, RED)]
    for x, y, expected in shaded if ui.supports_shaders else [(105, 105, RED)]:
        assert color_at(ui, x, y) == expected


def test_a_mistake_names_its_line_and_the_old_shader_stays(ui, card):
    card.shader = good = Shader(SWAP, amount=1)
    broken = Shader("/* a\ncomment */\nvec4 effect(vec2 uv) {\n  return pictur(uv);\n}")
    if ui.supports_shaders:
        with pytest.raises(AssetError, match=r"line 4: return pictur\(uv\);"):
            card.shader = broken
        assert card.shader is good
    else:
        card.shader = broken
    assert color_at(ui, 110, 110) == (BLUE if ui.supports_shaders else RED)


@pytest.mark.parametrize(
    ("glsl", "uniforms", "message"),
    [
        (SWAP, {"amout": 1}, "Did you mean 'amount'"),
        (SWAP, {}, "needs a value for its uniform 'amount'"),
        (SWAP, {"amount": (1, 2)}, "Shader.amount"),
        ("\nuniform sampler2D noise;" + SWAP, {}, "line 2"),
        ("void main() {}", {}, "vec4 effect"),
    ],
)
def test_bad_uniforms_are_refused_on_every_backend(glsl, uniforms, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Shader(glsl, **uniforms)


def test_an_unclosed_shader_is_said_to_be_so():
    with (
        glazier.create("moderngl", headless=True) as ui,
        pytest.raises(AssetError, match="at its end"),
    ):
        ui.create_box(shader=Shader("vec4 effect(vec2 uv) { return picture(uv);"))
