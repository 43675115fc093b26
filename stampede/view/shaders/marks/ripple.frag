// Rings that spread over the ground, from a stomp or a call.
#include "guards.glsl"
#include "ground.glsl"

uniform vec4 ink;
uniform vec3 ripple;  // The first one's age and the wait between two, in lifetimes, and how many.

in vec2 v_ring;
in vec2 v_place;
out vec4 pixel;

void main() {
    float radius = length(v_ring), blur = PIXEL_WIDTH(radius), wake = 0.0, crest = 0.0;
    for (int i = 0; i < int(ripple.z); i++) {
        float left = 1.0 - (ripple.x - float(i) * ripple.y);
        if (left <= 0.0 || left >= 1.0) continue;
        float inside = 1.0 - left * left - radius, strength = min(2.0 * left, 1.0);
        wake = max(wake, strength * step(0.0, inside) * (1.0 - smoothstep(0.0, 0.13, inside)));
        crest = max(crest, strength * clamp((0.007 * left - abs(inside)) / blur + 1.0, 0.0, 1.0));
    }
    pixel = vec4(mix(ink.rgb, vec3(1.0), crest), max(0.4 * wake, 0.85 * crest) * on_ground(v_place));
}
