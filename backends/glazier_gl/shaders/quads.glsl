// Every primitive but glass. records.py lays out what is read here. Software GL runs both sides of every
// branch, so what a draw does not need is left out by #ifdef.

const uint SHAPE = 1u, SHADOW = 2u, GLYPH = 3u, PICTURE = 4u, KIND = 7u;
const uint SQUIRCLE = 8u, INSET = 16u, RAMP = 32u, RADIAL = 64u, MANY_STOPS = 128u;

uniform vec4 values[1];  // The target's size.
uniform usamplerBuffer tables;

vec4 floats_at(int texel) {
    return uintBitsToFloat(texelFetch(tables, texel));
}

vec4 unpack_color(uint bytes) {
    return vec4((uvec4(bytes) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
}

#ifdef VERTEX
#define VARYING flat out
#else
#define VARYING flat in
#endif

VARYING vec4 box;
VARYING vec4 radii;   // For a glyph: the scale and offset from the target to the atlas.
VARYING vec4 color;
VARYING vec4 other;   // A border's colour; a shadow's offset, softness and spread; a picture's corners.
VARYING vec4 detail;  // Flags; a border's width or a page; where the outlines are; where the quad is.
#if defined(RAMPS) || defined(PICTURES)
VARYING vec4 mapping;  // A ramp's start and inverse reach; a picture's period, cosine and sine.
VARYING vec4 far;      // A ramp's last colour, or its opacity and count of stops; a picture's level.
#endif

#ifdef VERTEX

const uint TILED = 1024u;

uniform ivec4 bases;

vec2 two_shorts(uint word) {
    return vec2(ivec2(word << 16u, word) >> 16);
}

void main() {
    int index = gl_VertexID >> 2, chunk = index >> 2;
    uvec4 pair = texelFetch(tables, bases.x + (chunk >> 1));
    ivec2 entry = ivec2((chunk & 1) == 0 ? pair.xy : pair.zw);
    int quad = bases.y + entry.x + 3 * (index & 3);
    uvec4 words = texelFetch(tables, quad + 1);
    uint flags = words.x, kind = flags & KIND;
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
    if (kind == 0u) return;

    vec4 visual = floats_at(bases.z + entry.y);
    int space_at = bases.w + int(texelFetch(tables, bases.z + entry.y + 1).x >> 4u);
    vec4 space = floats_at(space_at), clip = floats_at(space_at + 1), local = floats_at(quad);
    vec2 origin = space.xy + visual.xy * space.z;
    float scale = space.z * visual.z, opacity = space.w * visual.w;
    if (abs(scale - 1.0) < 1e-3) {
        scale = 1.0;
        origin = floor(origin + 0.5);
    }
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
        mapping = vec4(shape.xy * scale, 1.0, 0.0);
        far.x = shape.w;
        if (shape.z != 0.0) {
            mapping.zw = vec2(cos(shape.z), sin(shape.z));
            vec2 size = box.zw - box.xy, turned = abs(mapping.z) * size + abs(mapping.w) * size.yx;
            reach += vec4(size - turned, turned - size) * 0.5;
        } else {
            // On whole pixels, or seams would open between the slices of a sprite while it is scaled.
            reach = box = floor(box + 0.5);
            if ((flags & TILED) == 0u) mapping.xy = box.zw - box.xy;
        }
    }
#endif

    reach = clamp(vec4(floor(reach.xy), ceil(reach.zw)), clip.xyxy, clip.zwzw);
#ifdef OUTLINES
    for (int i = 2; i < 6; i += 2) {
        vec4 edges = floats_at(space_at + i), corners = floats_at(space_at + i + 1);
        float inset = max(max(corners.x, corners.y), max(corners.z, corners.w));
        bvec2 near = lessThan(min(reach.xy - edges.xy, edges.zw - reach.zw), vec2(inset));
        if (all(near)) detail.z = float((space_at - bases.w) / 6);
    }
#endif
    vec2 corner = vec2((gl_VertexID & 1) == 0 ? reach.x : reach.z, (gl_VertexID & 2) == 0 ? reach.y : reach.w);
    gl_Position.xy = corner / values[0].xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0);
}

#else

#include "outline.glsl"
#include "picture.glsl"

uniform ivec4 bases;
out vec4 result;

float distance_to(vec2 point, uint flags) {
#ifdef SQUIRCLES
    if ((flags & SQUIRCLE) != 0u) return squircle_distance(point, box, radii);
#endif
    return round_distance(point, box, radii);
}

vec4 fill_at(vec2 point, uint flags) {
#ifdef RAMPS
    if ((flags & RAMP) != 0u) {
        vec2 along = (point - mapping.xy) * mapping.zw;
        float position = clamp((flags & RADIAL) != 0u ? length(along) : along.x + along.y, 0.0, 1.0);
#ifdef STOPS
        if ((flags & MANY_STOPS) != 0u) {
            int stops = (int(far.z) << 12) + int(far.w) + 6;
            uvec2 before = texelFetch(tables, stops).xy, after = before;
            for (int i = 1; i < int(far.y) && uintBitsToFloat(after.x) <= position; i++) {
                before = after;
                after = texelFetch(tables, stops + 3 * (i >> 1) + 2 * (i & 1)).xy;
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
    vec2 point = vec2(gl_FragCoord.x, values[0].y - gl_FragCoord.y);
    uint flags = uint(int(detail.x)), kind = flags & KIND;
    result = vec4(0.0);
#ifdef GLYPHS
    if (kind == GLYPH) {
        vec4 ink = textureLod(atlas, vec3(clamp(point * radii.xy + radii.zw, other.xy, other.zw), detail.y), 0.0);
        result = (flags & MASK) != 0u ? color * ink.r : ink * color.a;
    }
#endif
#ifdef PICTURES
    if (kind == PICTURE) {
        vec2 half_size = 0.5 * (box.zw - box.xy), offset = point - box.xy - half_size;
        vec2 inside = half_size + vec2(dot(offset, mapping.zw), dot(offset, vec2(-mapping.w, mapping.z)));
        result = picture_color(Picture(flags, other, detail.y, far.x), inside / mapping.xy, mapping.xy) * color
            * coverage(round_distance(inside, vec4(0.0, 0.0, 2.0 * half_size), radii));
    }
#endif
#if defined(SHAPES) || defined(SHADOWS)
    if (kind <= SHADOW) {
        float distance = distance_to(point, flags), inside = coverage(distance);
#ifdef SHADOWS
        if (kind == SHADOW) {
            bool inset = (flags & INSET) != 0u;
            float moved = distance_to(point - other.xy, flags);
            float strength = smoothstep(-other.z, other.z, other.w + (inset ? moved : -moved));
            result = color * (strength * (inset ? inside : 1.0 - inside));
        } else
#endif
        {
            float border = 1.0 - coverage(distance + detail.y);
            result = (other * border + fill_at(point, flags) * (1.0 - detail.w * border)) * inside;
        }
    }
#endif
#ifdef OUTLINES
    if (detail.z >= 0.0) {
        int at = bases.w + 6 * int(detail.z);
        result *= coverage(round_distance(point, floats_at(at + 2), floats_at(at + 3)))
            * coverage(round_distance(point, floats_at(at + 4), floats_at(at + 5)));
    }
#endif
}

#endif
