// Runs a user's shader over a group's picture. programs.py fills in the three words that begin with USER_.

uniform vec4 values[2 + USER_COUNT];

#ifdef VERTEX

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D image;
out vec4 glazier_result;
vec2 picture_size;

// values[0] is the element's box on the canvas, and values[1] how much of the canvas is drawn on.
vec4 picture(vec2 uv) {
    vec2 point = values[0].xy + uv * values[0].zw;
    vec2 inside = clamp(min(point, values[1].xy - point) + 0.5, 0.0, 1.0);
    point = clamp(point, vec2(0.5), values[1].xy - 0.5);
    return textureLod(image, point / vec2(textureSize(image, 0)), 0.0) * inside.x * inside.y;
}

USER_SOURCE

void main() {
    picture_size = values[0].zw;
    USER_ASSIGNMENTS
    glazier_result = clamp(effect((gl_FragCoord.xy - values[0].xy) / picture_size), 0.0, 1.0);
}

#endif
