// Paints a bean's crease, markings and pupils, and its shadow.
#include "lighting.glsl"

in vec3 v_paint;
in vec4 v_coat;
flat in int v_part;
flat in int v_markings;
flat in vec4 v_fright;
flat in vec4 v_pool;
#if QUALITY > LOW
in vec3 v_position;
in vec3 v_normal;
flat in vec4 v_across;
#endif

out vec4 pixel;

const int BODY = 0, EYEBALL = 1, SHADOW = 3;
const int DARK = 1, LIGHT = 2, GREEN = 3;
const vec3 CREAM = vec3(0.9, 0.74, 0.5);

void main() {
    float blur = fwidth(v_paint.x);
    float offset = v_paint.x - 0.26 * v_paint.y * (1.0 - 1.8 * v_paint.y * v_paint.y);
    float on_top = v_part == BODY ? clamp(4.0 * v_paint.z, 0.0, 1.0) : 0.0;
    float width = min(0.03 + 0.07 * v_paint.z, 0.39);
    float groove = on_top * (1.0 - smoothstep(width, 0.4 + blur, abs(offset)));
    float crease = on_top * clamp(0.5 + (width - abs(offset)) / (blur + 1e-4), 0.0, 1.0);
    float gaze = dot(unit(v_paint), vec3(0.0, 0.72, 0.694));
    float pupil = v_part == EYEBALL ? smoothstep(0.77, 0.79 + 0.45 * blur, gaze - 0.08 * v_fright.a) : 0.0;
    float tone = (1.0 - 0.5 * groove) * (1.0 - 0.85 * crease) * (1.0 - 0.993 * pupil);

    // A dark roast has a pale stripe along its back, a light one a tail dipped in cream, and a green one a belt.
    float stripe = v_markings == DARK ? on_top * clamp(0.5 + (0.17 - abs(offset)) / (blur + 1e-4), 0.0, 1.0) : 0.0;
    float dipped = clamp(0.5 - (v_paint.y + 0.42 + 0.07 * cos(9.0 * v_paint.x)) / (fwidth(v_paint.y) + 1e-4), 0.0, 1.0);
    if (v_markings == LIGHT) stripe = dipped * (1.0 - 0.6 * crease);
    float belt = clamp(0.5 + (0.2 - abs(v_paint.y + 0.15)) / (fwidth(v_paint.y) + 1e-4), 0.0, 1.0);
    if (v_markings == GREEN) stripe = belt;

#if QUALITY == LOW
    pixel = vec4(mix(v_coat.rgb * sqrt(tone), sqrt(CREAM * (0.5 + 0.5 * v_coat.a)), stripe), opacity);
#else
    vec3 dip = v_across.xyz * sign(offset) * 3.0 * groove * (1.0 - groove);
    vec3 normal = unit(unit(v_normal) - dip);
    float gloss = v_across.w * (1.0 - groove);
    pixel = finish(shaded(mix(v_coat.rgb * tone, CREAM, stripe), v_position, normal, gloss, v_coat.a), 1.0);
#endif
    if (v_part == SHADOW) {
        float inside = 1.0 - smoothstep(0.1, 1.0, dot(v_paint, v_paint));
        pixel = vec4(0.2, 0.12, 0.12, opacity * inside * v_coat.r * (0.24 + 0.3 * v_coat.a));
        pixel = mix(pixel, vec4(v_fright.rgb, 0.62 * opacity * inside), v_fright.a);
        if (v_pool.a > 0.0) pixel = vec4(v_pool.rgb, opacity * min(v_pool.a * inside, 0.85));
    }
}
