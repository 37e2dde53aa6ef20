// One pass of a filter over a group's picture: its COLORS, a BLUR along one axis, or a SHADOW from its alpha.

uniform vec4 values[3];

#ifdef VERTEX

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D image;
out vec4 result;

vec4 at(vec2 offset) {
    return textureLod(image, (gl_FragCoord.xy + offset) / vec2(textureSize(image, 0)), 0.0);
}

void main() {
#if defined(COLORS)
    vec4 color = at(vec2(0.0));
    result = vec4(clamp(color * mat3x4(values[0], values[1], values[2]), 0.0, color.a), color.a);
#elif defined(BLUR)
    float sigma = max(values[0].z, 1e-3), total = 1.0;
    result = at(vec2(0.0));
    // One bilinear tap reads two texels.
    for (float near = 1.0; near <= ceil(values[0].w * sigma); near += 2.0) {
        vec2 distances = vec2(near, near + 1.0) / sigma, weights = exp(-0.5 * distances * distances);
        float weight = weights.x + weights.y;
        vec2 offset = values[0].xy * (near + weights.y / max(weight, 1e-20));
        result += (at(offset) + at(-offset)) * weight;
        total += 2.0 * weight;
    }
    result /= total;
#else
    result = values[1] * at(-values[0].xy).a;
#endif
}

#endif
