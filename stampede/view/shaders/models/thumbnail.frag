// A model alone on a clear ground, lit from the upper left.
#include "material.glsl"

in vec3 v_position;
in vec3 v_normal;

out vec4 pixel;

void main() {
    Material surface = material();
    vec3 normal = seen_normal(v_position, v_normal);
    float light = 0.3 + 0.75 * max(dot(normal, normalize(vec3(-0.5, -0.6, 0.65))), 0.0);
    pixel = vec4(to_screen(surface.albedo * light + surface.glow), cover(surface));
}
