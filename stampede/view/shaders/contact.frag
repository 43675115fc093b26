in vec2 v_offset;
flat in vec3 v_base;
out vec4 pixel;

void main() {
    // A squarish base is taken to be round, and a long one to have corners.
    float least = min(v_base.x, v_base.y);
    float corner = least * mix(0.3, 1.0, smoothstep(0.7, 0.8, least / max(v_base.x, v_base.y)));
    vec2 beyond = abs(v_offset) - v_base.xy + corner;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
    float near = 1.0 - smoothstep(-0.6, 1.0, gap / min(0.006 + 0.45 * least, 0.05));
    pixel = vec4(0.0, 0.0, 0.62 * v_base.z * near * near, 0.0);
}
