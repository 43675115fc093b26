// The light round a lamp of the decor.
in vec2 v_ring;
out vec4 pixel;

void main() {
    float near = max(1.0 - length(v_ring), 0.0);
    // As small as a pixel it would only sparkle, and blot out what is behind it.
    float wide = clamp(1.5 - 1.5 * fwidth(v_ring.x), 0.0, 1.0);
    pixel = vec4(1.0, 0.8, 0.42, 0.75 * near * near * wide);
}
