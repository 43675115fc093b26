// A range drawn on the ground: a line, with a wash inside it.
#include "guards.glsl"
#include "ground.glsl"

uniform vec4 ink;

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float radius = length(v_ring);
    float blur = PIXEL_WIDTH(radius);
    float line = clamp((0.006 - abs(radius - 1.0)) / blur + 1.0, 0.0, 1.0);
    float wash = step(radius, 1.0) * (0.03 + 0.17 * smoothstep(0.6, 1.0, radius));
    pixel = vec4(ink.rgb, max(0.7 * line, wash) * ink.a * on_ground(v_place));
}
