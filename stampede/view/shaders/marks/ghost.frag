// What is about to arrive: pale and see-through, and brightest at its outline.
#include "sun.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec4 v_colour;
out vec4 pixel;

void main() {
    float rim = 1.0 - abs(dot(unit(v_normal), unit(EYE - v_position)));
    pixel = vec4(mix(sqrt(clamp(v_colour.rgb, 0.0, 1.0)), vec3(0.85, 0.95, 1.0), 0.62 + 0.38 * rim), 0.5 + 0.4 * rim);
}
