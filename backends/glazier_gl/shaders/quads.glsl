// Every primitive but glass. records.py lays out what is read here. Software GL runs both sides of every
// branch, so what a draw does not need is left out by #ifdef.

const uint SHAPE = 1u, SHADOW = 2u, GLYPH = 3u, PICTURE = 4u, KIND = 7u;
const uint SQUIRCLE = 8u, INSET = 16u, RAMP = 32u, RADIAL = 64u, MANY_STOPS = 128u;

uniform vec4 values[2];
#define TO_CLIP_SPACE values[0]  // A scale and an offset.
#define GROUP values[1].x        // The number of the layer whose picture is being drawn, plus one, or zero.

#include "tables.glsl"

vec4 unpack_color(uint bytes) {
    return vec4((uvec4(bytes) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
}

#ifdef VERTEX
#define VARYING flat out
noperspective out vec2 place;  // Software GL takes a tenth longer to get this from gl_FragCoord and a uniform.
#else
#define VARYING flat in
noperspective in vec2 place;
#endif

VARYING vec4 box;
VARYING vec4 radii;   // For a glyph: the scale and offset from the target to the atlas.
VARYING vec4 color;
VARYING vec4 other;   // A border's colour; a shadow's offset, softness and spread; a picture's corners.
VARYING vec4 detail;  // Flags; a border's width or a page; where the outlines are; where the quad is.
#if defined(RAMPS) || defined(PICTURES)
VARYING vec4 mapping;  // A ramp's start and inverse reach; a picture's period and its edges that meet others.
VARYING vec4 far;      // A ramp's last colour, or its opacity and count of stops; a picture's level.
#endif

#ifdef TURNS
VARYING vec4 unturn;  // From the target to where a turned quad would be upright: a matrix,
VARYING vec2 pivot;   // about this point.
#endif

#ifdef VERTEX

const uint TILED = 1024u, SHOWS_GROUP = INSET, IS_GROUP = 1u << 31;

uniform ivec4 bases;

vec2 two_shorts(uint word) {
    return vec2(ivec2(word << 16u, word) >> 16);
}

void main() {
    int index = gl_VertexID >> 2, chunk = index >> 2;
    uvec4 pair = words_at(bases.x + (chunk >> 1));
    ivec2 entry = ivec2((chunk & 1) == 0 ? pair.xy : pair.zw);
    int quad = bases.y + entry.x + 3 * (index & 3);
    uvec4 words = words_at(quad + 1);
    uint flags = words.x, kind = flags & KIND;
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
    if (kind == 0u) return;

    uvec4 record = words_at(bases.z + entry.y + 1);
    int space_at = bases.w + SPACE_TEXELS * int(record.w & ~IS_GROUP);
    vec4 space = floats_at(space_at + 1), clip = floats_at(space_at + 2), local = floats_at(quad);
    mat2 outer = mat2(floats_at(space_at)), matrix = outer * mat2(floats_at(bases.z + entry.y));
    vec2 origin = space.xy + outer * uintBitsToFloat(record.xy);
    float opacity = uintBitsToFloat(record.z);
    if (float((entry.y >> 1) + 1) == GROUP) {
        // The group's own primitives, in its picture.
        matrix = mat2(1.0);
        origin = vec2(0.0);
        opacity = 1.0;
        clip = vec4(-1e7, -1e7, 1e7, 1e7);
        space.z = -1.0;
    } else if (space.w != GROUP || (record.w >= IS_GROUP && (kind < GLYPH || (flags & SHOWS_GROUP) == 0u))) {
        return;  // It is in a picture that is not the one being drawn.
    }
    float scale = matrix[0].x;
    bool turned = false;
#ifdef TURNS
    turned = scale <= 0.0 || scale != matrix[1].y || matrix[0].y != 0.0 || matrix[1].x != 0.0;
    unturn = vec4(1.0, 0.0, 0.0, 1.0);
    pivot = vec2(0.0);
    if (turned) {
        scale = max(length(matrix[0]), length(matrix[1]));
        matrix /= scale;
        unturn = vec4(inverse(matrix));
        pivot = origin;
        origin = vec2(0.0);
    }
#endif

    box = origin.xyxy + vec4(local.xy, local.xy + local.zw) * scale;
    color = unpack_color(words.w) * opacity;
    detail = vec4(flags & 0xFFFFu, words.z, -1.0, 0.0);
    other = vec4(0.0);
    vec4 reach = box;

    if (kind == GLYPH) {
        const float PAGE = 1024.0;
        radii = vec4(vec2(1.0 / scale), two_shorts(words.y) - box.xy / scale) / PAGE;
        other = vec4(two_shorts(words.y) - 0.5, two_shorts(words.y) + local.zw + 0.5) / PAGE;
    } else {
        radii = floats_at(quad + 2) * scale;
    }
    if (kind == SHAPE) {
        other = unpack_color(words.y) * opacity;
        detail.y = float(flags >> 16u) * scale;
        // The border hides as much of the fill when faded as when not.
        detail.w = float(words.y >> 24u) / 255.0;
    }
#if defined(RAMPS) || defined(PICTURES)
    mapping = far = vec4(0.0);
#endif
#ifdef RAMPS
    if (kind == SHAPE && (flags & RAMP) != 0u) {
        vec4 ramp = floats_at(quad + 3) * scale;
        vec2 inverse = (flags & RADIAL) != 0u
            ? 1.0 / max(abs(ramp.zw), 1e-6) : ramp.zw / max(dot(ramp.zw, ramp.zw), 1e-12);
        mapping = vec4(box.xy + ramp.xy, inverse);
        far = (flags & MANY_STOPS) != 0u
            ? vec4(opacity, words.z, quad >> 12, quad & 4095) : unpack_color(words.z) * opacity;
    }
#endif
#ifdef SHADOWS
    if (kind == SHADOW) {
        other = vec4(two_shorts(words.y), two_shorts(words.z) * vec2(2.2, 1.0) / 20.0) * scale;
        if ((flags & INSET) == 0u) reach += other.xyxy + max(other.z + other.w, 0.0) * vec4(-1, -1, 1, 1);
    }
#endif
#ifdef PICTURES
    if (kind == PICTURE) {
        vec4 shape = floats_at(quad + 5);
        other = floats_at(quad + 3);
        mapping = vec4(shape.xy * scale, shape.z, 0.0);
        far.x = shape.w;
        if (!turned) {
            // On whole pixels, or seams would open between the slices of a sprite while it is scaled.
            reach = box = floor(box + 0.5);
            if ((flags & TILED) == 0u) mapping.xy = box.zw - box.xy;
        }
    }
#endif

#ifdef TURNS
    if (turned) {
        vec2 middle = pivot + matrix * (0.5 * (reach.xy + reach.zw));
        vec2 half_size = mat2(abs(matrix[0]), abs(matrix[1])) * (0.5 * (reach.zw - reach.xy)) + 1.0;
        reach = vec4(middle - half_size, middle + half_size);
    }
#endif
    reach = clamp(vec4(floor(reach.xy), ceil(reach.zw)), clip.xyxy, max(clip.xyxy, clip.zwzw));
#ifdef OUTLINES
    // Skip the upright outlines whose corners the quad is clear of.
    detail.z = space.z;
    while (detail.z >= 0.0) {
        int at = bases.w + SPACE_TEXELS * int(detail.z);
        vec4 linear = floats_at(at), corners = floats_at(at + 4);
        vec4 edges = floats_at(at + 3) * linear.x + floats_at(at + 1).xyxy;
        float inset = max(max(corners.x, corners.y), max(corners.z, corners.w)) * linear.x;
        bool upright = linear.x > 0.0 && linear.x == linear.w && linear.y == 0.0 && linear.z == 0.0;
        if (!upright || all(lessThan(min(reach.xy - edges.xy, edges.zw - reach.zw), vec2(inset)))) break;
        detail.z = floats_at(at + 5).x;
    }
#endif
    vec2 corner = vec2((gl_VertexID & 1) == 0 ? reach.x : reach.z, (gl_VertexID & 2) == 0 ? reach.y : reach.w);
    // Cut to the viewport, or a huge quad would lose pixels' worth of precision.
    gl_Position.xy = clamp(corner * TO_CLIP_SPACE.xy + TO_CLIP_SPACE.zw, -1.0, 1.0);
    place = (gl_Position.xy - TO_CLIP_SPACE.zw) / TO_CLIP_SPACE.xy;
}

#else

#include "picture.glsl"

uniform ivec4 bases;
out vec4 result;

float distance_to(vec2 point, uint flags) {
#ifdef SQUIRCLES
    if ((flags & SQUIRCLE) != 0u) return squircle_distance(point, box, radii);
#endif
    return round_distance(point, box, radii);
}

vec4 atlas_at(vec2 point) {
    return textureLod(atlas, vec3(clamp(point * radii.xy + radii.zw, other.xy, other.zw), detail.y), 0.0);
}

vec4 glyph_at(vec2 point) {
#ifdef TURNS
    // A squeezed glyph has several texels to a pixel.
    vec2 lengths = vec2(length(unturn.xz), length(unturn.yw));
    vec2 span = lengths.x > lengths.y ? vec2(lengths.x, 0.0) : vec2(0.0, lengths.y);
    float taps = clamp(ceil(span.x + span.y - 1.0), 1.0, 8.0);
    vec4 sum = vec4(0.0);
    for (float tap = 0.5; tap < taps; tap++) sum += atlas_at(point + span * (tap / taps - 0.5));
    return sum / taps;
#else
    return atlas_at(point);
#endif
}

vec4 fill_at(vec2 point, uint flags) {
#ifdef RAMPS
    if ((flags & RAMP) != 0u) {
        vec2 along = (point - mapping.xy) * mapping.zw;
        float position = clamp((flags & RADIAL) != 0u ? length(along) : along.x + along.y, 0.0, 1.0);
#ifdef STOPS
        if ((flags & MANY_STOPS) != 0u) {
            int stops = (int(far.z) << 12) + int(far.w) + 6;
            uvec2 before = words_at(stops).xy, after = before;
            for (int i = 1; i < int(far.y) && uintBitsToFloat(after.x) <= position; i++) {
                before = after;
                after = words_at(stops + 3 * (i >> 1) + 2 * (i & 1)).xy;
            }
            vec2 ends = uintBitsToFloat(uvec2(before.x, after.x));
            float share = position >= ends.y ? 1.0 : max(position - ends.x, 0.0) / max(ends.y - ends.x, 1e-6);
            return mix(unpack_color(before.y), unpack_color(after.y), share) * far.x;
        }
#endif
        return mix(color, far, position);
    }
#endif
    return color;
}

void main() {
    vec2 pixel = floor(place) + 0.5, point = pixel;
    // How far a pixel reaches along each axis of the quad, and across its nearest edge.
    vec2 footprint = vec2(1.0);
    float softness = 1.0;
#ifdef TURNS
    point = mat2(unturn) * (pixel - pivot);
    footprint = vec2(length(unturn.xz), length(unturn.yw));
    vec2 outside = max(box.xy - point, point - box.zw) / footprint;
    softness = outside.x > outside.y ? footprint.x : footprint.y;
#endif
    uint flags = uint(int(detail.x)), kind = flags & KIND;
    result = vec4(0.0);
#ifdef GLYPHS
    if (kind == GLYPH) {
        vec4 ink = glyph_at(point);
        result = (flags & MASK) != 0u ? color * ink.r : ink * color.a;
    }
#endif
#if defined(ONE_TAP)
    // An upright group in a texture of its own, read as one in the atlas is.
    vec2 texel = mix(other.xy, other.zw, (point - box.xy) / mapping.xy);
    texel = clamp(texel, min(other.xy, other.zw) + 0.5, max(other.xy, other.zw) - 0.5);
    result = textureLod(image, texel / vec2(textureSize(image, 0)), 0.0) * color;
#elif defined(PICTURES)
    if (kind == PICTURE) {
        vec4 outline = box;
        float own = 1.0;
#ifdef TURNS
        // Where two slices of a sprite meet, each pixel is wholly one's or the other's.
        vec4 meets = vec4((uvec4(uint(mapping.z)) >> uvec4(0u, 1u, 2u, 3u)) & 1u);
        outline += meets * vec4(-1e4, -1e4, 1e4, 1e4);
        own = float(dot(meets, vec4(lessThan(point, box.xy), greaterThanEqual(point, box.zw))) == 0.0);
#endif
        result = picture_color(Picture(flags, other, detail.y, far.x), (point - box.xy) / mapping.xy, mapping.xy / footprint)
            * color * own * coverage(round_distance(point, outline, radii) / softness);
    }
#endif
#if defined(SHAPES) || defined(SHADOWS)
    if (kind <= SHADOW) {
        float distance = distance_to(point, flags), inside = coverage(distance / softness);
#ifdef SHADOWS
        if (kind == SHADOW) {
            bool inset = (flags & INSET) != 0u;
            float moved = distance_to(point - other.xy, flags);
            float strength = smoothstep(-other.z, other.z, other.w + (inset ? moved : -moved));
            result = color * (strength * (inset ? inside : 1.0 - inside));
        } else
#endif
        {
            float border = 1.0 - coverage((distance + detail.y) / softness);
            result = (other * border + fill_at(point, flags) * (1.0 - detail.w * border)) * inside;
        }
    }
#endif
#ifdef OUTLINES
    result *= outlines_coverage(bases.w, detail.z, pixel);
#endif
}

#endif
