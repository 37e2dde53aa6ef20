// One pass of a filter over a group's picture: it is moved, blurred along one axis, and recoloured.

uniform vec4 values[6];

#define AXIS values[0].xy
#define SIGMA values[0].z
#define REACH values[0].w
#define OFFSET values[1].xy
#define COLORS mat4(values[2], values[3], values[4], values[5])

#ifdef VERTEX

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D image;
out vec4 result;

vec4 at(vec2 offset) {
    return textureLod(image, (gl_FragCoord.xy - OFFSET + offset) / vec2(textureSize(image, 0)), 0.0);
}

void main() {
    vec4 color = at(vec2(0.0));
    float total = 1.0;
    // One bilinear tap reads two texels.
    for (float near = 1.0; near <= ceil(REACH); near += 2.0) {
        vec2 distances = vec2(near, near + 1.0) / SIGMA, weights = exp(-0.5 * distances * distances);
        float weight = weights.x + weights.y;
        vec2 offset = AXIS * (near + weights.y / max(weight, 1e-20));
        color += (at(offset) + at(-offset)) * weight;
        total += 2.0 * weight;
    }
    color = color / total * COLORS;
    result = vec4(clamp(color.rgb, 0.0, color.a), color.a);
}

#endif
