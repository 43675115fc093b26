// Paints a bean's crease and pupils, and its shadow.
#include "lighting.glsl"

uniform vec4 herd[3];
#define PAINTED_FACE herd[2].z  // 1 if the mesh has no eyes of its own.

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;
flat in vec4 v_coat;
flat in vec3 v_across;
flat in int v_part;

out vec4 pixel;

const int BODY = 0, EYEBALL = 1, SHADOW = 3;

void main() {
    float blur = fwidth(v_paint.x);
    if (v_part == SHADOW) {
        float inside = 1.0 - smoothstep(0.1, 1.0, dot(v_paint, v_paint));
        pixel = vec4(0.2, 0.12, 0.12, opacity * inside * (0.28 + 0.26 * v_coat.a));
        return;
    }
    vec3 albedo = vec3(0.5, 0.2, 0.05), normal = normalize(v_normal);
    float gloss = 0.3;
    if (v_part == BODY) {
        float offset = v_paint.x - 0.08 * sin(4.2 * v_paint.y), across = abs(offset);
        float along = smoothstep(0.0, 0.3, v_paint.z);
        float width = 0.03 + 0.07 * v_paint.z;
        float groove = (1.0 - smoothstep(width, 0.4 + blur, across)) * along;
        float crease = (1.0 - smoothstep(width - 0.5 * blur, width + 0.5 * blur, across)) * along;
        albedo = v_coat.rgb * (1.0 - 0.5 * groove) * (1.0 - 0.85 * crease);
        normal = normalize(normal - v_across * sign(offset) * 3.0 * groove * (1.0 - groove));
        float face = PAINTED_FACE * smoothstep(0.5, 0.85, v_paint.y);
        albedo = mix(albedo, vec3(0.6, 0.5, 0.4), 0.6 * face);
        gloss = 0.55 * (1.0 - groove);
    } else if (v_part == EYEBALL) {
        float gaze = dot(normalize(v_paint), vec3(0.0, 0.72, 0.694));
        albedo = mix(vec3(1.1), vec3(0.008), smoothstep(0.77, 0.79 + 0.45 * blur, gaze));
        gloss = 0.8;
    }
    pixel = finish(shaded(albedo, v_position, normal, gloss, 0.15 + 0.85 * v_coat.a), 1.0);
}
