// Clears a patch of the shadow map.
out vec4 pixel;

void main() {
    pixel = vec4(0.0);
    gl_FragDepth = 1.0;
}
