// A range drawn on the desk: a line, with a wash inside it.
uniform vec4 ink;
uniform vec4 desk_size;

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float radius = length(v_ring);
    float blur = fwidth(radius);
    float line = clamp((0.006 - abs(radius - 1.0)) / blur + 1.0, 0.0, 1.0);
    float wash = step(radius, 1.0) * (0.03 + 0.17 * smoothstep(0.6, 1.0, radius));
    vec2 on_desk = step(abs(v_place - vec2(0.5, -0.5) * desk_size.xy), 0.5 * desk_size.xy);
    pixel = vec4(ink.rgb, max(0.7 * line, wash) * ink.a * on_desk.x * on_desk.y);
}
