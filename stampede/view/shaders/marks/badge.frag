// A toy's pattern, as the face of a die. While a change waits for the bar, its rim fills like a clock.
#include "guards.glsl"

uniform vec2 badge;  // The pattern from 1 to 3, and the share of the wait that has gone.

in vec2 v_ring;
out vec4 pixel;

const vec3 COLOURS[3] = vec3[](vec3(0.08, 0.6, 0.57), vec3(0.93, 0.42, 0.1), vec3(0.53, 0.33, 0.86));

void main() {
    float radius = length(v_ring), blur = PIXEL_WIDTH(radius), pip = 1.0;
    int count = clamp(int(badge.x + 0.5), 1, 3);
    for (int i = 0; i < count; i++) {
        float turn = 6.2832 * float(i) / float(count) + (count == 2 ? 0.7854 : 0.0);
        pip = min(pip, distance(v_ring, (count > 1 ? 0.38 : 0.0) * vec2(sin(turn), cos(turn))));
    }
    vec3 colour = COLOURS[count - 1], face = colour, pips = vec3(1.0), rim = vec3(1.0);
    if (badge.y < 1.0) {
        face = vec3(1.0);
        pips = colour;
        rim = fract(atan(v_ring.x, radius > 0.0 ? v_ring.y : 1.0) / 6.2832) < badge.y ? colour : vec3(0.75);
    }
    colour = mix(pips, face, smoothstep(-blur, blur, 2.0 * (pip - 0.21)));
    colour = mix(colour, rim, smoothstep(-blur, blur, 2.0 * (radius - (badge.y < 1.0 ? 0.72 : 0.85))));
    pixel = vec4(colour, 1.0 - smoothstep(1.0 - blur, 1.0, radius));
}
