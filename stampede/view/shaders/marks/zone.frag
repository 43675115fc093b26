// The ground within a goal's circle: a pale pool to gather in, or hatched to keep out of.
#include "guards.glsl"
#include "ground.glsl"

uniform vec4 ink;
uniform float hatched;

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float radius = length(v_ring), across = 3.5 * (v_ring.x + v_ring.y);
    float stripe = clamp(0.5 + (abs(fract(across) - 0.5) - 0.3) / PIXEL_WIDTH(across), 0.0, 1.0);
    float wash = mix(0.14 + 0.22 * radius * radius, 0.07 + 0.17 * stripe, hatched);
    pixel = vec4(ink.rgb, ink.a * wash * step(radius, 1.0) * on_ground(v_place));
}
