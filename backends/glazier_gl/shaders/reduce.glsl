// One rung of a pyramid, from the one before it or from the copy of the target.

uniform vec4 values[3 + 8];

#define MAPPING values[0]  // From a texel that is drawn to the source: a scale, then an offset.
#define BOUNDS values[1]   // The part of the source that was filled. Its edge repeats beyond it.
#define STEP values[2].xy  // From one tap to the next.
#define MIP values[2].z
#define TAPS int(values[2].w)  // Along each axis, when averaging.
#define SIDE values[2].w       // The weight of an outer tap along each axis, when blurring.
#define PATCH(i) values[3 + (i)]  // A box to draw, in clip space.

#ifdef VERTEX

void main() {
    vec4 box = PATCH(gl_VertexID / 6);
    int corner = gl_VertexID % 6 - 2 * (gl_VertexID % 6 / 3);
    gl_Position = vec4(mix(box.xy, box.zw, vec2(corner & 1, corner >> 1)), 0.0, 1.0);
}

#else

uniform sampler2D image;
out vec4 result;

vec3 tap(float x, float y) {
    return textureLod(image, vec2(x, y), MIP).rgb;
}

// The whole footprint, or fine detail would shimmer as it moves.
vec3 averaged(vec2 middle) {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < TAPS; y++) {
        for (int x = 0; x < TAPS; x++) {
            vec2 at = clamp(middle + (vec2(x, y) - 0.5 * float(TAPS - 1)) * STEP, BOUNDS.xy, BOUNDS.zw);
            sum += tap(at.x, at.y);
        }
    }
    return sum / float(TAPS * TAPS);
}

vec3 blurred(vec2 middle) {
    vec3 x = clamp(middle.x + vec3(-1.0, 0.0, 1.0) * STEP.x, BOUNDS.x, BOUNDS.z);
    vec3 y = clamp(middle.y + vec3(-1.0, 0.0, 1.0) * STEP.y, BOUNDS.y, BOUNDS.w);
    vec3 corners = tap(x[0], y[0]) + tap(x[2], y[0]) + tap(x[0], y[2]) + tap(x[2], y[2]);
    vec3 sides = tap(x[1], y[0]) + tap(x[0], y[1]) + tap(x[2], y[1]) + tap(x[1], y[2]);
    float centre = 1.0 - 2.0 * SIDE;
    return SIDE * (SIDE * corners + centre * sides) + centre * centre * tap(x[1], y[1]);
}

void main() {
    vec2 middle = gl_FragCoord.xy * MAPPING.xy + MAPPING.zw;
#if defined(AVERAGE) && defined(BLUR)
    result = vec4(TAPS > 0 ? averaged(middle) : blurred(middle), 1.0);
#elif defined(AVERAGE)
    result = vec4(averaged(middle), 1.0);
#else
    result = vec4(blurred(middle), 1.0);
#endif
}

#endif
