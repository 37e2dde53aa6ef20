"""A lit 3D game drawn with moderngl, and a HUD of liquid glass attached to its context."""

import math
from itertools import product
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray
from pyglet.math import Mat4, Vec3

import glazier
from glazier_demos._arena import HEIGHT, PILLARS, PULSE_RADIUS, WIDTH, Arena
from glazier_demos._pyglet_loop import open_window, play

VERTEX_SHADER = """#version 330
uniform mat4 camera;
in vec3 corner, place, size;
in float turn;
in vec4 paint;
out vec3 position;
flat out vec4 material;
void main() {
    position = corner * size;
    position.xz *= mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    position += place;
    material = paint;
    gl_Position = camera * vec4(position, 1);
}"""
FRAGMENT_SHADER = """#version 330
uniform vec3 player, sky;
uniform vec2 pillars[8];
uniform float ring;
in vec3 position;
flat in vec4 material;  // A colour, and how much it glows.
out vec4 color;
void main() {
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
    vec3 to_lamp = player + vec3(0, 1.2, 0) - position;
    float reach = length(to_lamp);
    vec3 to_sun = normalize(vec3(-0.6, 0.6, 0.4));
    float sun = max(dot(normal, to_sun), 0);
    if (position.y < 0.01) {  // The floor takes the soft shadows of the pillars and the player.
        vec2 fall = -to_sun.xz / to_sun.y * 2.6;
        for (int i = 0; i < 8; i++) {
            vec2 away = position.xz - pillars[i];
            float along = clamp(dot(away, fall) / dot(fall, fall), 0, 1);
            sun *= smoothstep(0.75 - along / 2, 1 + along / 4, length(away - fall * along));
        }
        sun *= smoothstep(0.1, 0.7, length(to_lamp.xz));
    }
    vec3 light = vec3(0.14, 0.16, 0.32) + vec3(0.85, 0.68, 0.7) * sun
        + vec3(9, 5.5, 2) * max(dot(normal, to_lamp / reach), 0) / (2 + reach * reach);
    vec3 lit = material.rgb * (light + material.a);
    if (ring > 0) lit += vec3(0.4, 0.7, 1) * (1 - smoothstep(0, 0.15, abs(length(to_lamp.xz) - ring)));
    color = vec4(mix(sqrt(lit), sky, smoothstep(7, 30, reach)), 1);
}"""
SKY = (0.17, 0.13, 0.36)


def cube() -> NDArray[np.float32]:
    """Triangles from -1 to 1."""
    square = [(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)]
    faces = [np.roll([side, u, v], axis) for axis in range(3) for side in (-1, 1) for u, v in square]
    return np.array(faces, np.float32)


def octahedron() -> NDArray[np.float32]:
    """Triangles with corners on the axes."""
    return np.array([np.diag(signs) for signs in product((-1, 1), repeat=3)], np.float32)


class Scene:
    """The arena in 3D: two instanced draws, depth tested. An instance is place, size, turn and paint."""

    def __init__(self, ctx: moderngl.Context, window: Any) -> None:
        self.ctx, self.window = ctx, window
        self.program: Any = ctx.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
        self.program["sky"] = SKY
        self.program["pillars"] = [(at.real, at.imag) for at in PILLARS]
        blocks = [(at.real, 1.3, at.imag, 0.7, 1.3, 0.7, 0, 0.3, 0.28, 0.62, 0) for at in PILLARS]
        for x, z in product(range(-WIDTH // 2 - 9, WIDTH // 2 + 10, 2), range(HEIGHT - 1, -HEIGHT - 4, -2)):
            outside = max(abs(x) - WIDTH / 2, abs(z) - HEIGHT / 2 - 1, 0)
            top = outside * (0.3 + 0.2 * math.sin(x * 7 + z * 13)) * (-1 if z > HEIGHT / 2 else 1)
            shade = 0.8 if (x + z) % 4 else 1.0
            paint = (0.34, 0.12, 0.42) if outside else (0.07 * shade, (0.22 + x / 160) * shade, 0.4 * shade)
            blocks.append((x, top - 4, z, 0.97, 4, 0.97, 0, *paint, 0))
        self.blocks = self.instanced(cube(), ctx.buffer(np.array(blocks, np.float32)))
        self.block_count = len(blocks)
        self.gem_buffer = ctx.buffer(reserve=44, dynamic=True)
        self.gems = self.instanced(octahedron(), self.gem_buffer)

    def instanced(self, mesh: NDArray[np.float32], instances: moderngl.Buffer) -> moderngl.VertexArray:
        """A mesh that is drawn once for each instance."""
        content = [
            (self.ctx.buffer(mesh), "3f", "corner"),
            (instances, "3f 3f f 4f/i", "place", "size", "turn", "paint"),
        ]
        return self.ctx.vertex_array(self.program, content)

    def draw(self, arena: Arena) -> None:
        """Draw from behind and above the player."""
        time, player, pulse = arena.time, Vec3(arena.player.real, 0.8, arena.player.imag), arena.pulse
        gems: list[tuple[float, ...]] = [(*player, 0.6, 0.8, 0.6, time, 1, 0.55, 0.1, 0.4)]
        gems += [(at.real, 0.8, at.imag, 0.8, 0.35, 0.8, time * 5, 1, 0.06, 0.16, 0.3) for at in arena.drones]
        for index, at in enumerate(arena.crystals):
            height = 0.8 + 0.15 * math.sin(time * 3 + index)
            gems.append((at.real, height, at.imag, 0.3, 0.55, 0.3, time + index, 0.15, 0.95, 0.8, 0.35))
        instances = np.array(gems, np.float32)
        self.gem_buffer.orphan(instances.nbytes)
        self.gem_buffer.write(instances)

        width, height = self.window.get_framebuffer_size()
        projection = Mat4.perspective_projection(width / max(height, 1), 0.5, 80, 45)
        self.program["camera"] = projection @ Mat4.look_at(player + Vec3(0, 9, 13), player, Vec3(0, 1, 0))
        self.program["player"] = player
        reach = PULSE_RADIUS * pulse.since_use / pulse.duration
        self.program["ring"] = reach if pulse.active else float(arena.shield.active)
        self.ctx.screen.viewport = (0, 0, width, height)
        self.ctx.screen.scissor = (0, 0, width, height)
        self.ctx.screen.use()
        self.ctx.enable_only(moderngl.DEPTH_TEST)
        self.ctx.clear(*SKY, 1, viewport=(0, 0, width, height))
        self.blocks.render(instances=self.block_count)
        self.gems.render(instances=len(gems))


def main(screenshot: str | None = None) -> None:
    """Play, or only save a picture."""
    window = open_window("Glazier in a moderngl game", screenshot)
    ctx = moderngl.create_context()
    with glazier.attach(ctx) as ui:
        play(window, ui, Scene(ctx, window).draw, screenshot)
    window.close()


if __name__ == "__main__":
    main()
