uniform vec2 contact;

in vec2 v_offset;
flat in vec3 v_base;
out vec4 pixel;

void main() {
    float least = min(v_base.x, v_base.y);
    float corner = least * contact.y;
    vec2 beyond = abs(v_offset) - v_base.xy + corner;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
    float near = 1.0 - smoothstep(-0.6, 1.0, gap / (0.006 + 0.45 * least));
    pixel = vec4(0.0, 0.0, 0.62 * v_base.z * near * near, 0.0);
}
