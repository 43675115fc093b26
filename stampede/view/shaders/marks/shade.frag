// The dark round a base that stands on another object, where the desk's shadow map does not reach.
#include "ground.glsl"

uniform vec4 ink;  // Its first part is 1 for a boxy base.

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    vec2 squared = v_ring * v_ring;
    float reach = mix(length(v_ring), sqrt(length(squared)), ink.x);
    float near = 1.0 - smoothstep(0.35, 1.0, reach);
    pixel = vec4(0.13, 0.06, 0.06, ink.a * near * on_ground(v_place));
}
