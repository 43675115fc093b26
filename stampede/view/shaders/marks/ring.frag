// A range drawn on the ground: a line, with a wash inside it.
#include "guards.glsl"
#include "ground.glsl"

uniform vec4 ink;
uniform vec4 others[7];  // The middle and radius of each range that it merges with.

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float radius = length(v_ring);
    float blur = PIXEL_WIDTH(radius);
    float line = clamp((0.006 - abs(radius - 1.0)) / blur + 1.0, 0.0, 1.0);
    float wash = step(radius, 1.0) * (0.03 + 0.17 * smoothstep(0.6, 1.0, radius));
    float within = 0.0;
    for (int n = 0; n < 7; n++) within += float(distance(v_place, others[n].xy) < others[n].z);
    float strength = max(line * (within > 0.0 ? 0.22 : 0.7), wash / (1.0 + 2.0 * within));
    pixel = vec4(ink.rgb, strength * ink.a * on_ground(v_place));
}
