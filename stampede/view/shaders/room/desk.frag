// The desk's top. It covers most of the picture, so at low quality it must do very little.
#include "lighting.glsl"

uniform sampler2D wood;
uniform vec2 wood_layout;  // Repeats to the metre, across and along.

in vec3 v_position;
out vec4 pixel;

void main() {
    vec3 stored = texture(wood, v_position.xy * wood_layout.xy, -0.6).rgb;
#if QUALITY == LOW
    // The same light, worked out once for shade and once for sun, and mixed as the screen shows it.
    vec2 light = desk_light(v_position.xy);
    vec3 towards = glow_position[0].xyz - v_position;
    float fade = max(1.0 - dot(towards, towards) * glow_position[0].w, 0.0);
    vec3 total = mix(SHOWN_SHADE, SHOWN_SUNLIT, light.x * (1.3 - 0.3 * light.x)) * sqrt(DAYLIGHT);
    total += glow_colour[0].rgb * (0.35 * fade * fade * fade);
    vec3 shown = graded(stored * total * mix(vec3(0.5, 0.42, 0.4), vec3(1.0), light.y));
#else
    vec3 light = lit_flat(to_linear(stored), v_position);
    // Varnish, which shows when looking low along it.
    float glance = 1.0 - normalize(EYE - v_position).z;
    vec3 shown = to_screen(light * (1.0 + 0.3 * glance * glance * glance * vec3(0.6, 0.9, 1.5)));
#endif
    // In the dimension view it pales to drawing paper.
    pixel = vec4(mix(vec3(0.95, 0.95, 0.94), shown, opacity), 1.0);
}
