// Coffee: amber where it thins out at the rim, dark within, and shiny.
#include "lighting.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;  // From 0 outside the rim, through 1 on it, to 3 well inside; and the opacity.

out vec4 pixel;

void main() {
    vec2 from_middle = v_position.xy - vec2(0.5, -0.5) * desk_size.xy;
    if (any(greaterThan(abs(from_middle), 0.5 * desk_size.xy))) discard;

    vec3 albedo = mix(vec3(0.16, 0.055, 0.012), vec3(0.34, 0.135, 0.03), smoothstep(0.8, 1.5, v_uv.x));
    albedo = mix(albedo, vec3(0.04, 0.012, 0.004), smoothstep(1.4, 3.0, v_uv.x));
    vec3 light = lit_flat(albedo, v_position);

    // A slow swell bends what the surface mirrors.
    vec2 place = v_position.xy;
    vec2 swell = sin(41.0 * place.yx + 23.0 * place + vec2(0.7, -0.5) * TIME);
    vec3 normal = unit(v_normal + vec3(0.05 * swell, 0.0)), view = normalize(EYE - v_position);
    float aligned = max(dot(normal, unit(view + SUN)), 0.0);
    // The rim glints. The flat middle would all catch the window at once, so it only gleams.
    light += KEY * mix(0.9, 0.03, smoothstep(2.0, 3.0, v_uv.x)) * smoothstep(0.92, 0.99, aligned);
    light += vec3(0.5, 0.36, 0.28) * (0.01 + 0.09 * smoothstep(0.2, 1.9, swell.x + swell.y));
    pixel = finish(light, v_uv.y);
}
