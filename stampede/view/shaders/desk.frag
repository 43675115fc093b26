// The desk's top. It covers most of the picture, so at low quality it must do very little.
#include "lighting.glsl"

uniform sampler2D wood;
uniform float wood_scale;

in vec3 v_position;
out vec4 pixel;

void main() {
    vec3 albedo = to_linear(texture(wood, v_position.xy * wood_scale / vec2(1.8, 0.9), -0.6).rgb);
    vec3 light = lit_flat(albedo, v_position);
#if QUALITY > LOW
    // Varnish, which shows when looking low along it.
    float glance = 1.0 - normalize(EYE - v_position).z;
    light *= 1.0 + 0.3 * glance * glance * glance * vec3(0.6, 0.9, 1.5);
#endif
    // In the dimension view it pales to drawing paper.
    pixel = vec4(mix(vec3(0.95, 0.95, 0.94), to_screen(light), opacity), 1.0);
}
