#include "guards.glsl"
#include "saver.glsl"

in vec3 v_normal;
in vec2 v_uv;  // 0 for a flat shape or 1 for a solid, and the opacity.

void main() {
    vec3 here = light_at(vec2(0.0));
    float warmth = smoothstep(0.28, 0.72, here.b / max(here.g, 0.001));
    float low = 1.0 - v_position.z, glow = 0.45 * warmth + 0.3 * low, shine = 0.0;
    if (v_uv.x > 0.5) {
        vec3 normal = unit(v_normal);
        glow += 0.5 * normal.y * normal.y - 0.3 * normal.z - 0.22;
        shine = 0.45 * pow(max(dot(normal, vec3(-0.32, -0.84, 0.4382)), 0.0), 70.0);
    } else {
        // A flat shape is brighter where it is thick, and on the side that faces the bulbs.
        float above = light_at(vec2(0.0, 0.02)).r;
        glow += 0.45 * (1.0 - 0.0625 / max(here.r, 0.0625)) + 0.45 * (above - here.r) / max(above + here.r, 1e-6) - 0.15;
    }
    vec3 wax = mix(cool_wax, hot_wax, smoothstep(-0.15, 1.2, glow)) * (0.86 + 0.14 * smoothstep(-0.3, 0.3, glow));
    pixel = vec4(wax + shine + dither(), v_uv.y);
}
