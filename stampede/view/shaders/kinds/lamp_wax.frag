// Wax lit from below and from within. The warmer it is, the more light passes through it.
#include "lamp.glsl"

in vec2 v_uv;  // Its temperature.

void main() {
    vec3 normal = unit(v_normal), view = normalize(EYE - v_position);
    float facing = clamp(dot(normal, view), 0.0, 1.0), height = height_in_glass();
    float through = 0.5 * facing * facing - 0.38 * normal.z + 0.55 * v_uv.x + 0.3 * (0.6 - height);
    vec3 deep = wax_colour * wax_colour * 0.55 + 0.3 * liquid_colour;
    vec3 glowing = mix(deep, 1.15 * wax_colour, smoothstep(-0.3, 0.3, through));
    glowing = mix(glowing, 1.3 * hottest(), smoothstep(0.15, 0.95, through));
    vec3 cold = wax_colour * (0.3 + 0.45 * max(dot(normal, SUN), 0.0)) + 0.12 * liquid_colour;
    vec3 light = mix(cold, glowing, smoothstep(0.0, 0.8, BRIGHTNESS));
    light += 0.3 * KEY * pow(max(dot(normal, unit(view + SUN)), 0.0), 40.0);
    pixel = finish(light, 1.0);
}
