// Copies a box of a texture that is as large as the target.

uniform vec4 values[1];  // The box's edges, in clip space.

#ifdef VERTEX

void main() {
    gl_Position = vec4(mix(values[0].xy, values[0].zw, vec2(gl_VertexID & 1, gl_VertexID >> 1)), 0.0, 1.0);
}

#else

uniform sampler2D image;
out vec4 result;

void main() {
    result = texelFetch(image, ivec2(gl_FragCoord.xy), 0);
}

#endif
