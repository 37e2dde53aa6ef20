// One part of a cluster of glass: its SHADOW, its EDGE or its MIDDLE. The body is a COLOR, ART or a BACKDROP.
// With EDGE it can draw any part, and with all three bodies it shows the one that BODY names.
// pane_values.py fills in the values. Lengths are pixels, and y is down.

#ifdef MERGED
const int MOST_PANES = 16;
#else
const int MOST_PANES = 1;
#endif

uniform vec4 values[18 + 5 * MOST_PANES];

#define OUTER values[0]
#define INNER values[1]
#define TARGET values[2].xy
#define MERGE values[2].z
#define PANES int(values[2].w)
#define LUMA_LOW values[8].x
#define LUMA_SPAN values[8].y
#define CHROMA values[8].z
#define INVERSE_ZOOM values[8].w
#define INDEX values[9].x
#define DISPERSION values[9].y
#define REFLECTION values[9].z
#define REFLECTION_WIDTH values[9].w
#define RIM_WIDTH values[10].x
#define GLOW_WIDTH values[10].y
#define SPOT values[10].zw
#define SPOT_REACH values[11].w
#define LIGHT values[11].xy
#define UNIT values[11].z
#define BODY_COLOR values[12]
#define SHADOW_COLOR values[13]
#define SHADOW_REACH values[14].x
#define SHADOW_DROP values[14].y
#define SIGMA values[14].z
#define REFLECTION_SIGMA values[14].w
#define SPACES int(values[15].x)  // Where the spaces are in the tables, and the pane's among them.
#define SPACE int(values[15].y)
#define BODY values[15].z
#define TURN mat2(values[16])     // From where the panes would be upright to the target, and back.
#define UNTURN mat2(values[17])
#define BOX(pane) values[18 + 5 * (pane)]
#define RADII(pane) values[19 + 5 * (pane)]
#define TINT(pane) values[20 + 5 * (pane)]
#define STATE(pane) values[21 + 5 * (pane)]  // Bevel, thickness, the body's opacity and the rim's.
#define SHINE(pane) values[22 + 5 * (pane)].xyz  // The strength of the rim, the glow and the spot.

#ifdef VERTEX

// A strip round the ring between two boxes, or over the box when they are the same.
void main() {
    bool ring = OUTER != INNER;
    int corner = ring ? (gl_VertexID >> 1) & 3 : gl_VertexID ^ (gl_VertexID >> 1);
    vec4 box = (gl_VertexID & 1) == 0 ? OUTER : INNER;
    vec2 point = vec2(corner == 0 || corner == 3 ? box.x : box.z, corner < 2 ? box.y : box.w);
    gl_Position = vec4(point / TARGET * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

#else

#include "tables.glsl"

vec2 on_target(vec2 point) {
#ifdef TURNED
    return TURN * point;
#else
    return point;
#endif
}

#if defined(BACKDROP) && defined(ART)
#define SHOWS_ART (BODY == 1.0)
#define SHOWS_BACKDROP (BODY == 2.0)
#else
#define SHOWS_ART true
#define SHOWS_BACKDROP true
#endif

#ifdef ART
#define STRAIGHT_ALPHA
#include "picture.glsl"
#else
uniform sampler2D image;
#endif
#ifdef BACKDROP
#include "backdrop.glsl"
#endif

out vec4 result;

struct Surface {
    float distance;
    vec2 normal;  // Outward. It shortens where panes melt together.
    vec4 tint;
    vec4 state;
    vec3 shine;
    vec2 centre;
};

Surface pane_at(vec2 point, int pane) {
    vec4 box = BOX(pane);
    vec3 corner = nearest_corner(point, box, RADII(pane));
    vec2 curve = squircle_corner(corner.z, box);
    float extent = max(curve.x, min(NORMALS_ROUNDING * STATE(pane).x, 0.5 * min(box.z - box.x, box.w - box.y)));
    vec2 q = max(corner.xy + extent, 1e-4);
    vec2 slope = pow(q / max(q.x, q.y), vec2(mix(1.0, curve.y - 1.0, curve.x / extent)));
    vec2 centre = 0.5 * (box.xy + box.zw), normal = normalize(slope) * sign(point - centre);
    return Surface(superellipse_distance(corner.xy, curve), normal, TINT(pane), STATE(pane), SHINE(pane), centre);
}

// The share of the first distance in a polynomial smooth minimum, and that minimum.
vec2 smooth_minimum(float first, float second) {
    float share = clamp(0.5 + 0.5 * (second - first) / MERGE, 0.0, 1.0);
    return vec2(share, mix(second, first, share) - MERGE * share * (1.0 - share));
}

Surface surface_at(vec2 point) {
    Surface surface = pane_at(point, 0);
#ifdef MERGED
    for (int pane = 1; pane < PANES; pane++) {
        Surface other = pane_at(point, pane);
        vec2 melted = smooth_minimum(surface.distance, other.distance);
        surface = Surface(
            melted.y, mix(other.normal, surface.normal, melted.x),
            mix(other.tint, surface.tint, melted.x), mix(other.state, surface.state, melted.x),
            mix(other.shine, surface.shine, melted.x), mix(other.centre, surface.centre, melted.x)
        );
    }
#endif
    return surface;
}

vec4 shadow_at(vec2 point) {
    point.y -= SHADOW_DROP;
    float distance = round_distance(point, BOX(0), RADII(0)), opacity = STATE(0).z;
#ifdef MERGED
    for (int pane = 1; pane < PANES; pane++) {
        vec2 melted = smooth_minimum(distance, round_distance(point, BOX(pane), RADII(pane)));
        distance = melted.y;
        opacity = mix(STATE(pane).z, opacity, melted.x);
    }
#endif
    return SHADOW_COLOR * opacity * (1.0 - smoothstep(-SHADOW_REACH, SHADOW_REACH, distance));
}

vec4 over(vec4 upper, vec4 lower) {
    return upper + lower * (1.0 - upper.a);
}

vec4 spot_at(vec2 point, float strength) {
    vec2 away = (point - SPOT) / SPOT_REACH;
    float rest = max(1.0 - dot(away, away), 0.0);
    return vec4(strength * rest * rest * rest);
}

// tan(incidence - transmission) for red, green and blue, by Snell's law.
vec3 bending(float sine) {
    vec3 sines = sine / max(INDEX + vec3(-DISPERSION, 0.0, DISPERSION), 1.0), cosines = sqrt(1.0 - sines * sines);
    float cosine = sqrt(1.0 - sine * sine);
    return (sine * cosines - cosine * sines) / (cosine * cosines + sine * sines);
}

vec2 zoomed(vec2 point, vec2 centre) {
    return point + (centre - point) * (1.0 - INVERSE_ZOOM);
}

#ifdef BACKDROP
vec4 toned(vec3 color, vec2 point) {
    float luma = dot(color, LUMA);
    // Half a step of noise that holds still on the target breaks up banding.
    float dither = fract(52.9829189 * fract(dot(point, vec2(0.06711056, 0.00583715)))) - 0.5;
    return vec4(clamp(LUMA_LOW + LUMA_SPAN * luma + CHROMA * (color - luma) + dither * (0.9 / 255.0), 0.0, 1.0), 1.0);
}
#endif

vec4 own_body(vec2 seen) {
#ifdef ART
    vec2 size = BOX(0).zw - BOX(0).xy;
    Picture art = Picture(uint(values[4].x), values[3], values[4].y, values[4].z);
    if (SHOWS_ART) return over(picture_color(art, (seen - BOX(0).xy) / size, size), BODY_COLOR);
#endif
    return BODY_COLOR;
}

vec4 flat_body(vec2 point, vec2 seen) {
#ifdef BACKDROP
    return toned(blurred(on_target(seen), blur_of(SIGMA)), point);
#else
    return own_body(seen);
#endif
}

vec4 bevelled_body(vec2 point, Surface surface, float depth) {
    float bevel = surface.state.x, thickness = surface.state.y, rise = clamp(1.0 - depth / bevel, 0.0, 1.0);
    float slope = STEEPEST_SINE * pow(rise, BEVEL_CURVE - 1.0), sine = slope * rise;
    vec3 throws = thickness * bending(sine);
    vec2 seen = zoomed(point, surface.centre);
    vec2 nudged = seen - surface.normal * throws.g * ART_REFRACTION;
#ifdef BACKDROP
    if (!SHOWS_BACKDROP) return own_body(nudged);
    // Where the bevel crowds much backdrop into a pixel, blur it rather than let it sparkle.
    float cosine = sqrt(1.0 - sine * sine);
    float turning = 1.0 / cosine - inversesqrt(INDEX * INDEX - sine * sine);
    float crowding = (thickness + throws.g * throws.g / max(thickness, 1e-3)) * turning * BEVEL_CURVE * slope / bevel;
    float sigma = SIGMA * mix(1.0, EDGE_BLUR, smoothstep(0.0, SHARPEST_RISE, rise) * min(thickness, 1.0));
    Blur blur = blur_of(max(sigma, clamp(0.3 * (crowding - 2.0), 0.0, 4.0)));
    vec2 green = on_target(seen - surface.normal * throws.g);
    vec3 color = blurred(green, blur);
    if (throws.b > throws.r) {
        vec3 red = roughly_blurred(on_target(seen - surface.normal * throws.r), blur);
        vec3 blue = roughly_blurred(on_target(seen - surface.normal * throws.b), blur);
        color.rb += vec2(red.r, blue.b) - roughly_blurred(green, blur).rb;
    }
    return toned(color, point);
#else
    return own_body(nudged);
#endif
}

vec4 lit(vec4 body, vec2 point, Surface surface, float depth) {
    // The body's own opacity is multiplied in afterwards.
    float strength = surface.state.w / surface.state.z, steepness = length(surface.normal);
    vec2 normal = surface.normal / max(steepness, 1e-3);
    vec3 light = vec3(1.0);
#ifdef BACKDROP
    if (SHOWS_BACKDROP && depth < REFLECTION_WIDTH && REFLECTION > 0.0) {
        vec2 mirrored = clamp(on_target(point + normal * (MIRROR_GAP * UNIT + MIRROR_SPREAD * depth)), READS.xy, READS.zw);
        float band = 1.0 - smoothstep(0.0, REFLECTION_WIDTH, depth);
        body.rgb = mix(body.rgb, roughly_blurred(mirrored, blur_of(REFLECTION_SIGMA)), REFLECTION * band * strength);
    }
    // Light that has passed through the glass carries some of its colour.
    if (SHOWS_BACKDROP) light = mix(light, (body.rgb + 0.05) / (max(max(body.r, body.g), body.b) + 0.05), 0.3);
#endif
    float facing = dot(normal, LIGHT), lobe = abs(facing * facing * facing) * (facing > 0.0 ? 1.0 : FAR_SIDE);
    float weight = mix(RIM_FLOOR, 1.0, lobe) * strength;
    float falloff = max(1.0 - depth / GLOW_WIDTH, 0.0);
    falloff *= falloff;
    float glow = surface.shine.y * falloff * falloff * steepness;
    body = over(vec4(0.0, 0.0, 0.0, GRAZING_SHADE * glow * falloff * (1.0 - abs(facing)) * strength), body);
    body = over(vec4(light, 1.0) * glow * weight, body);
    float rim = surface.shine.x * weight * clamp(RIM_WIDTH - depth + 0.5, 0.0, min(RIM_WIDTH, 1.0));
    return over(vec4(mix(light, vec3(1.0), lobe), 1.0) * rim, body);
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, TARGET.y - gl_FragCoord.y), point = pixel;
#ifdef TURNED
    point = UNTURN * pixel;
#endif
#if defined(SHADOW) && !defined(EDGE)
    result = shadow_at(point);
#elif !defined(EDGE)
    result = over(TINT(0), flat_body(point, zoomed(point, 0.5 * (BOX(0).xy + BOX(0).zw))));
    result = over(spot_at(point, SHINE(0).z), result) * STATE(0).z;
#else
    Surface surface = surface_at(point);
    float distance = surface.distance / max(length(surface.normal), LEAST_STEEPNESS), inside = coverage(distance);
    result = vec4(0.0);
    if (inside < 1.0) {
        vec4 contact = SHADOW_COLOR * (CONTACT_SHADOW * surface.state.w * clamp(1.0 - distance / (UNIT + 0.5), 0.0, 1.0));
        result = over(contact, shadow_at(point)) * (1.0 - inside);
    }
    if (inside > 0.0) {
        vec4 body = over(surface.tint, bevelled_body(point, surface, max(-surface.distance, 0.0)));
        body = over(spot_at(point, surface.shine.z), body);
        if (-distance < max(max(GLOW_WIDTH, RIM_WIDTH + 0.5), REFLECTION_WIDTH))
            body = lit(body, point, surface, max(-distance, 0.0));
        result += body * (inside * surface.state.z);
    }
#endif
#ifdef OUTLINES
    result *= outlines_coverage(SPACES, floats_at(SPACES + SPACE_TEXELS * SPACE + 1).z, pixel);
#endif
}

#endif
