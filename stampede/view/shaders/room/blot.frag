// The shade under a piece of the decor.
in vec2 v_ring;
out vec4 pixel;

void main() {
    pixel = vec4(0.1, 0.05, 0.08, 0.45 * (1.0 - smoothstep(0.15, 1.0, dot(v_ring, v_ring))));
}
