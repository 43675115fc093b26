// The desk's light, for any shader. Most end with finish(lit(albedo, position, normal, gloss), 1.0).
// Colours are linear, and positions and normals are in the scene's space.
#include "sun.glsl"
#include "colour.glsl"
#include "spiral.glsl"

uniform sampler2D shadow_cover;
uniform sampler2DShadow shadow_depth;
uniform vec4 glow_position[3];  // The fourth is one over the reach squared.
uniform vec4 glow_colour[3];
uniform float highlight;     // 1 under the pointer.
uniform float opacity;       // Below 1 in the dimension view.

// How much sun, and how much of the room's light, reach a place on the desk itself.
vec2 desk_light(vec2 on_desk) {
    vec2 uv = shadow_uv(on_desk);
    vec3 map = textureLod(shadow_cover, uv, 0.0).rgb;
#if QUALITY == LOW
    float shadow = map.r - 0.35 * map.g;
#else
    // The higher the caster, the wider its penumbra.
    const int TAPS = QUALITY == HIGH ? 14 : 7;
    vec2 found = map.rg;
    for (int i = 0; i < 4; i++) {
        vec2 side = vec2(i & 1, i >> 1) - 0.5;
        found += textureLod(shadow_cover, uv + 0.014 * side * shadow_area.zw, 0.0).rg;
    }
    float height = found.g / max(found.r, 0.001);
    vec2 blur = (0.0016 + 0.012 * height) * shadow_area.zw;
    float shadow = 0.0;
    vec2 direction = vec2(1.0, 0.0);
    // Most of the desk is nowhere near a shadow.
    for (int i = found.r > 0.0 ? 0 : TAPS; i < TAPS; i++) {
        shadow += textureLod(shadow_cover, uv + blur * spiral(i, float(TAPS), direction), 0.0).r;
    }
    shadow *= (1.0 - 0.2 * height) / float(TAPS);
#endif
    return vec2(window_light(on_desk) * (1.0 - shadow), 1.0 - map.b);
}

// How much sun reaches a surface above the desk.
float sunlight(vec3 position, vec3 normal) {
    float sun = 0.25 + 0.75 * window_light(landing(position));
#if QUALITY > LOW
    float texel = 1.0 / (min(shadow_area.z, shadow_area.w) * float(textureSize(shadow_cover, 0).x));
    vec3 clear = position + normal * (0.001 + 2.0 * texel) + SUN * 3.0 * texel;
    vec2 uv = shadow_uv(landing(clear));
    float depth = 0.99 - clear.z / TALLEST_CASTER;
    float seen = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 side = vec2(i & 1, i >> 1) - 0.5;
        vec2 offset = texel * mat2(2.0, 0.9, -0.9, 2.0) * side * shadow_area.zw;
        seen += textureLod(shadow_depth, vec3(uv + offset, depth), 0.0);
    }
    sun *= 0.08 + 0.92 * seen / 4.0;
#endif
    return sun;
}

vec3 glow_light(vec3 position, vec3 normal) {
    vec3 total = vec3(0.0);
    for (int i = 0; i < (QUALITY == LOW ? 1 : 3); i++) {
        vec3 towards = glow_position[i].xyz - position;
        float squared = dot(towards, towards) + 1e-6;
        float fade = max(1.0 - squared * glow_position[i].w, 0.0);
        float facing = 0.6 + 0.4 * dot(normal, towards) * inversesqrt(squared);
        total += glow_colour[i].rgb * (fade * fade * fade * facing);
    }
    return total;
}

// What a mirror shows in a direction: the desk below, the room above, and the bright window.
vec3 surroundings(vec3 direction) {
    vec3 room = mix(1.2 * BOUNCE, 1.3 * SKY, smoothstep(-0.1, 0.25, direction.z));
    return room + 2.5 * KEY * smoothstep(0.86, 0.95, dot(direction, SUN));
}

// A surface under a given share of the sun. Gloss is 0 for felt and 1 for glaze.
vec3 shaded(vec3 albedo, vec3 position, vec3 normal, float gloss, float sun) {
    vec3 view = unit(EYE - position);
    float facing = max(dot(normal, view), 0.0);
    float key = max(dot(normal, SUN) + 0.2, 0.0) / 1.2;
    vec3 fill = mix(BOUNCE, SKY, 0.5 + 0.5 * normal.z) * (0.8 + 0.4 * facing);
    vec3 light = albedo * ((KEY * key * sun + fill) * (0.35 + 0.65 * DAYLIGHT) + glow_light(position, normal));

    float sharpness = 8.0 + 150.0 * gloss * gloss;
    float aligned = max(dot(normal, unit(view + SUN)), 0.0);
    light += KEY * (sun * gloss * gloss * 1.6 * pow(aligned, sharpness));
    float edge = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
    light += surroundings(reflect(-view, normal)) * gloss * (0.014 + 0.2 * edge);
    light += 0.3 * edge * sqrt(max(albedo, 0.0)) * SKY;
    return light + highlight * (0.25 * albedo + 0.5 * edge * vec3(1.0, 0.85, 0.5));
}

vec3 lit(vec3 albedo, vec3 position, vec3 normal, float gloss) {
    return shaded(albedo, position, normal, gloss, sunlight(position, normal));
}

// A matt surface that lies on the desk, and takes its soft shadows.
vec3 lit_flat(vec3 albedo, vec3 position) {
    vec2 light = desk_light(position.xy);
    vec3 total = (KEY * (0.62 * light.x) + SKY) * DAYLIGHT + glow_light(position, vec3(0.0, 0.0, 1.0));
    return albedo * total * mix(vec3(0.1, 0.03, 0.02), vec3(1.0), light.y);
}

vec4 finish(vec3 light, float alpha) {
    return vec4(to_screen(light), alpha * opacity);
}
