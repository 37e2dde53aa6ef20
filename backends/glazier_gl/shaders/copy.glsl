// Copies boxes of a texture that is as large as the target.

uniform vec4 values[33];  // A pixel's size in clip space, and then each box's edges in pixels.

#ifdef VERTEX

void main() {
    vec4 box = values[1 + gl_VertexID / 6];
    int corner = gl_VertexID % 3 + gl_VertexID / 3 % 2;
    gl_Position = vec4(mix(box.xy, box.zw, vec2(corner & 1, corner >> 1)) * values[0].xy - 1.0, 0.0, 1.0);
}

#else

uniform sampler2D image;
out vec4 result;

void main() {
    result = texelFetch(image, ivec2(gl_FragCoord.xy), 0);
}

#endif
