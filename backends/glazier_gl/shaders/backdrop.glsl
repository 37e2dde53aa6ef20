// Reading a blur from a pyramid (see glazier/scene/glass/pyramid.py). Its rungs are the levels 0, 1, 2, 2.5, 3,
// 3.5 and so on. Level 0 is on the image unit. The odd rungs are the mips of one texture and the even rungs
// those of another, so that building one never reads the texture that it draws on.

uniform sampler2D odd_rungs, even_rungs;

#define BASE_MAPPING values[3]  // From the target to level 0: a scale, then an offset.
#define BASE_BOUNDS values[4]   // The part of level 0 that was filled.
#define MAPPING values[5]       // From the target to the other levels.
#define READS values[6]         // What the scope was planned to hold for this cluster.
#define REGION values[7].xy     // The size of the region, in texels of level 0.
#define TEXEL values[7].z
#define LEVELS values[7].w

struct Blur {
    float odd, even;  // The mips of two neighbouring rungs. An even one of -1 is level 0.
    float share;      // Of the odd one.
    float softening;  // Level 0 is read with four taps this far out, which has that variance.
};

Blur blur_of(float sigma) {
    float variance = max(sigma * sigma - (TEXEL * TEXEL - 1.0) / 12.0, 0.0) / (TEXEL * TEXEL);
    float level = clamp(floor(0.5 * log2((variance + 0.75) * (12.0 / 13.0))), 0.0, LEVELS);
    float area = exp2(2.0 * level), rung = level < 2.0 ? level : 2.0 * level - 2.0;
    float below = level == 0.0 ? 0.5 : area * (13.0 / 12.0) - 0.75, above = area * (13.0 / 3.0) - 0.75;
    if (level >= 2.0 && level < LEVELS) {
        float between = below + area;
        if (variance < between) above = between;
        else { below = between; rung += 1.0; }
    }
    float upper = level == LEVELS ? 0.0 : clamp((variance - below) / (above - below), 0.0, 1.0);
    float odd = floor(0.5 * rung), even = ceil(0.5 * rung);
    return Blur(odd, even - 1.0, even > odd ? 1.0 - upper : upper, LEVELS == 0.0 ? 0.0 : min(variance, 0.5));
}

vec3 base_at(vec2 point) {
    return textureLod(image, clamp(point * BASE_MAPPING.xy + BASE_MAPPING.zw, BASE_BOUNDS.xy, BASE_BOUNDS.zw), 0.0).rgb;
}

// A cubic B-spline from four bilinear taps.
vec3 bicubic(sampler2D levels, vec2 at, float level, float mip) {
    vec2 size = REGION * exp2(-level), texel = at * size - 0.5, first = floor(texel), f = texel - first;
    vec2 f2 = f * f, f3 = f2 * f;
    vec2 second = 0.5 * f3 - f2 + 2.0 / 3.0, fourth = f3 / 6.0, near = f3 / 3.0 - 0.5 * (f2 + f) + 5.0 / 6.0;
    vec4 taps = (first.xyxy + vec4(second / near - 0.5, fourth / (1.0 - near) + 1.5)) / size.xyxy;
    return mix(
        mix(textureLod(levels, taps.zw, mip).rgb, textureLod(levels, taps.xw, mip).rgb, near.x),
        mix(textureLod(levels, taps.zy, mip).rgb, textureLod(levels, taps.xy, mip).rgb, near.x),
        near.y
    );
}

vec3 blurred(vec2 point, Blur blur) {
    vec2 at = point * MAPPING.xy + MAPPING.zw;
    vec3 even;
    if (blur.even < 0.0) {
        vec2 step = vec2(1.0, -1.0) * blur.softening * TEXEL;
        even = 0.25 * (base_at(point + step.xx) + base_at(point + step.xy)
            + base_at(point + step.yx) + base_at(point + step.yy));
    } else {
        even = bicubic(even_rungs, at, blur.even + 2.0, blur.even);
    }
    return mix(even, bicubic(odd_rungs, at, blur.odd + 1.0, blur.odd), blur.share);
}

// Trilinear, for what is too faint or too thin to show its creases.
vec3 roughly_blurred(vec2 point, Blur blur) {
    vec2 at = point * MAPPING.xy + MAPPING.zw;
    vec3 even = blur.even < 0.0 ? base_at(point) : textureLod(even_rungs, at, blur.even).rgb;
    return mix(even, textureLod(odd_rungs, at, blur.odd).rgb, blur.share);
}
