// Spun metal, which draws the room's lights out into streaks.
#include "lamp.glsl"

in vec4 v_colour;

void main() {
    vec3 normal = unit(v_normal), view = normalize(EYE - v_position);
    vec3 mirrored = reflect(-view, normal);
    float across = sideways(normal), upright = 1.0 - normal.z * normal.z * normal.z * normal.z;
    vec3 room = mix(0.75 * BOUNCE, 1.25 * SKY, smoothstep(-0.75, 0.1, mirrored.z));
    room *= 1.0 - upright * (0.8 * streak(across, 0.3, 0.42) + 0.6 * streak(across, -0.95, 0.2));
    room += upright * (1.3 * KEY * streak(across, -0.5, 0.22) + SKY * streak(across, 0.82, 0.12));
    float gap = max(-height_in_glass(), height_in_glass() - 1.0);
    room += wax_colour * BRIGHTNESS * (0.6 * exp(-14.0 * max(gap, 0.0)) + 0.3 * max(-mirrored.z, 0.0));
    pixel = finish(v_colour.rgb * room * (1.15 + 0.5 * highlight), 1.0);
}
