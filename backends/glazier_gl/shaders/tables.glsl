// Reading the tables. records.py lays them out.

#ifdef TABLES_IN_ROWS
uniform usampler2D tables;
#define words_at(texel) texelFetch(tables, ivec2((texel) & 1023, (texel) >> 10), 0)
#else
uniform usamplerBuffer tables;
#define words_at(texel) texelFetch(tables, texel)
#endif

const int SPACE_TEXELS = 6;

vec4 floats_at(int texel) {
    return uintBitsToFloat(words_at(texel));
}

#ifdef FRAGMENT
#include "outline.glsl"

// How much of a pixel is left by the round and turned clips of one space, and of those around it.
float outlines_coverage(int spaces, float nearest, vec2 point) {
    float covered = 1.0;
    while (nearest >= 0.0) {
        int at = spaces + SPACE_TEXELS * int(nearest);
        mat2 to_target = mat2(floats_at(at));
        vec2 inside = inverse(to_target) * (point - floats_at(at + 1).xy);
        covered *= coverage(round_distance(inside, floats_at(at + 3), floats_at(at + 4)) * sqrt(abs(determinant(to_target))));
        nearest = floats_at(at + 5).x;
    }
    return covered;
}
#endif
