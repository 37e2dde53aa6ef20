// Signed distances, negative inside. A box is its left, top, right and bottom edges.

#include "optics.py"

// How far outside each pair of edges a point is, and the radius of the corner that it is nearest.
vec3 nearest_corner(vec2 point, vec4 box, vec4 radii) {
    vec2 before = box.xy - point, after = point - box.zw;
    vec2 side = before.x > after.x ? radii.xw : radii.yz;
    return vec3(max(before, after), before.y > after.y ? side.x : side.y);
}

float round_distance(vec2 point, vec4 box, vec4 radii) {
    vec3 corner = nearest_corner(point, box, radii);
    vec2 q = corner.xy + corner.z;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner.z;
}

// The extent and exponent of the superellipse that stands for a radius.
vec2 squircle_corner(float radius, vec4 box) {
    float extent = max(min(SQUIRCLE_EXTENT * radius, 0.5 * min(box.z - box.x, box.w - box.y)), 1e-4);
    return vec2(extent, -1.0 / log2(1.0 - CORNER_DEPTH * clamp(radius / extent, 0.5, 1.0)));
}

// Dividing by the slope makes it a true distance near the outline, which is where that matters.
float superellipse_distance(vec2 outside, vec2 curve) {
    vec2 q = outside + curve.x;
    if (min(q.x, q.y) <= 1e-3) return max(outside.x, outside.y);
    vec2 powers = pow(q, vec2(curve.y));
    float sum = powers.x + powers.y, norm = pow(sum, 1.0 / curve.y);
    return (norm - curve.x) / mix(1.0, length(powers / q * (norm / sum)), min(2.0 * norm / curve.x, 1.0));
}

float squircle_distance(vec2 point, vec4 box, vec4 radii) {
    vec3 corner = nearest_corner(point, box, radii);
    return superellipse_distance(corner.xy, squircle_corner(corner.z, box));
}

float coverage(float distance) {
    return clamp(0.5 - distance, 0.0, 1.0);
}
