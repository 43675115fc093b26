// What the parts of the lava lamp share.
#include "lighting.glsl"

uniform vec4 lamp;  // The height of the glass's floor, the glass's own height, and the brightness.
uniform vec3 wax_colour;
uniform vec3 liquid_colour;

in vec3 v_position;
in vec3 v_normal;

out vec4 pixel;

#define BRIGHTNESS (lamp.z)

// From 0 at the floor of the glass to 1 at its top.
float height_in_glass() {
    return (v_position.z - lamp.x) / lamp.y;
}

// The colour of wax with the bulb shining right through it.
vec3 hottest() {
    return 1.25 * sqrt(wax_colour) + wax_colour.gbr * 0.03 + vec3(0.1, 0.12, 0.02) * wax_colour.r;
}

// Which way a round, upright surface faces: 0 towards the eye, and -1 or 1 at its two edges.
float sideways(vec3 normal) {
    vec2 to_eye = normalize(EYE.xy - v_position.xy + 1e-6), flat_normal = normalize(normal.xy + 1e-6);
    return to_eye.x * flat_normal.y - to_eye.y * flat_normal.x;
}

float streak(float across, float middle, float width) {
    return 1.0 - smoothstep(0.4 * width, width, abs(across - middle));
}
