// Hatching, over all the ground within some distance of a box.
#include "guards.glsl"
#include "ground.glsl"

uniform vec4 ink;
uniform vec3 shape;  // Half the box's sides, and the distance.

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float across = 14.0 * (v_place.x + v_place.y);
    float stripe = clamp(0.5 + (abs(fract(across) - 0.5) - 0.3) / PIXEL_WIDTH(across), 0.0, 1.0);
    float outside = length(max(abs(v_ring) * (shape.xy + shape.z) - shape.xy, 0.0));
    pixel = vec4(ink.rgb, ink.a * (0.1 + 0.3 * stripe) * step(outside, shape.z) * on_ground(v_place));
}
