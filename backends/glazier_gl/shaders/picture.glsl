// Reading a region of the atlas or of the image unit. The flags are those of records.py.

const uint MASK = 256u, NEAREST = 512u, TILED = 1024u, OWN_TEXTURE = 2048u;
const uint STRAIGHT = 8192u, OPAQUE = 16384u, TRANSPOSED = 32768u;
const float MOST_TAPS = 24.0;

uniform sampler2DArray atlas;
uniform sampler2D image;

struct Picture {
    uint flags;
    vec4 corners;  // The texel corners of its top left and its bottom right.
    float page;
    float level;
};

vec4 stored(Picture picture, vec2 texel) {
    if ((picture.flags & OWN_TEXTURE) != 0u)
        return textureLod(image, texel / vec2(textureSize(image, 0)), picture.level);
    return textureLod(atlas, vec3(texel / float(textureSize(atlas, 0).x), picture.page), 0.0);
}

vec4 premultiply(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

// `at` runs from 0 to 1 over the region.
vec4 tap(Picture picture, vec2 at) {
    if ((picture.flags & TILED) != 0u) at = fract(at);
    if ((picture.flags & TRANSPOSED) != 0u) at = at.yx;
    vec2 span = picture.corners.zw - picture.corners.xy, texel = picture.corners.xy + at * span;
    vec2 low = min(picture.corners.xy, picture.corners.zw), high = max(picture.corners.xy, picture.corners.zw);
    if ((picture.flags & NEAREST) != 0u) texel = floor(texel + sign(span) * 1e-3) + 0.5;
    texel = clamp(texel, floor(low) + 0.5, ceil(high) - 0.5);
    vec4 color = stored(picture, texel);
#ifdef STRAIGHT_ALPHA
    if ((picture.flags & STRAIGHT) != 0u && color.a < 1.0) {
        // Filtering before premultiplying would bring out the colour of clear texels.
        vec2 first = floor(texel - 0.5) + 0.5, weight = texel - first;
        color = vec4(0.0);
        for (int i = 0; i < 4; i++) {
            vec2 corner = vec2(i & 1, i >> 1), share = mix(1.0 - weight, weight, corner);
            color += premultiply(stored(picture, first + corner)) * share.x * share.y;
        }
    }
#endif
    return color;
}

// The mean over a pixel, when the region is drawn `size` pixels large.
vec4 picture_color(Picture picture, vec2 at, vec2 size) {
    vec2 texels = abs(picture.corners.zw - picture.corners.xy) * exp2(-picture.level);
    if ((picture.flags & TRANSPOSED) != 0u) texels = texels.yx;
    vec2 taps = (picture.flags & NEAREST) != 0u ? vec2(1.0) : clamp(ceil(texels / size - 0.01), 1.0, MOST_TAPS);
    int across = int(taps.x), count = across * int(taps.y);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < count; i++) {
        float row = floor((float(i) + 0.5) / taps.x);
        sum += tap(picture, at + ((vec2(float(i) - row * taps.x, row) + 0.5) / taps - 0.5) / size);
    }
    sum /= float(count);
    if ((picture.flags & OPAQUE) != 0u) sum.a = 1.0;
    return (picture.flags & MASK) != 0u ? sum.rrrr : sum;
}
