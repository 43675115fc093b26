// A model alone on a clear ground, lit from the upper left.
#include "material.glsl"

in vec3 v_position;
in vec3 v_normal;

out vec4 pixel;

void main() {
    Material surface = material();
    vec3 normal = seen_normal(v_position, v_normal);
    float light = 0.3 + 0.75 * max(dot(normal, normalize(vec3(-0.5, -0.6, 0.65))), 0.0);
    vec3 shown = UNLIT ? surface.albedo : (surface.albedo + 0.25 * surface.sheen) * light + surface.glow;
    pixel = vec4(to_screen(shown), cover_in_pass(surface));
}
