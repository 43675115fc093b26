// A scene's own model. With FLAT defined it lies on the desk, and takes its shadows.
#include "lighting.glsl"
#include "material.glsl"

in vec3 v_position;
in vec3 v_normal;

out vec4 pixel;

void main() {
    Material surface = material();
#ifdef FLAT
    vec3 light = lit_flat(surface.albedo, v_position) * (1.0 + 0.3 * highlight);
#else
    vec3 light = lit(surface.albedo, v_position, seen_normal(v_position, v_normal), own_glow.a);
#endif
    pixel = finish(light + surface.glow, cover(surface));
}
