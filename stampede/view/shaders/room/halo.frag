// The light round a lamp of the decor.
in vec2 v_ring;
out vec4 pixel;

void main() {
    float near = max(1.0 - length(v_ring), 0.0);
    pixel = vec4(1.0, 0.8, 0.42, 0.75 * near * near);
}
