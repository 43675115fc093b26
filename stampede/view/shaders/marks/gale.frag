// The ground that a gale sweeps: chevrons that run downwind, and fade as it does.
#include "sun.glsl"
#include "ground.glsl"

uniform vec4 ink;

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float run = 0.5 - 0.5 * v_ring.y, place = 6.0 * run + 0.8 * abs(v_ring.x) - 2.5 * TIME;
    float chevron = clamp(0.5 + (abs(fract(place) - 0.5) - 0.36) / PIXEL_WIDTH(place), 0.0, 1.0);
    float strength = (1.0 - 0.8 * run) * (1.0 - smoothstep(0.9, 1.0, max(abs(v_ring.x), abs(v_ring.y))));
    pixel = vec4(mix(ink.rgb, vec3(1.0), chevron), ink.a * strength * (0.55 + 0.35 * chevron) * on_ground(v_place));
}
