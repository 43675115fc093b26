// Where the cat will swat: a paw print in a ring, which fills as the moment nears.
#include "guards.glsl"
#include "ground.glsl"

uniform vec4 ink;
uniform float due;  // 0 at the warning, and 1 at the swat.

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float radius = length(v_ring), blur = PIXEL_WIDTH(radius);
    vec2 p = vec2(abs(v_ring.x), v_ring.y);
    float toes = min(distance(p, vec2(0.18, 0.4)), distance(p, vec2(0.48, 0.12))) - 0.15;
    float pad = length((p - vec2(0.0, -0.22)) * vec2(0.8, 1.0)) - 0.28;
    float gap = min(min(toes, pad), abs(radius - 0.97) - 0.03);
    float wash = 0.12 * step(radius, 1.0) + 0.25 * step(radius, due);
    pixel = vec4(ink.rgb, max(0.85 * clamp(0.5 - gap / blur, 0.0, 1.0), wash) * on_ground(v_place));
}
