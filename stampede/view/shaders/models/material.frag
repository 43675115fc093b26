// A scene's own model. With FLAT defined it lies on the desk, and takes its shadows.
#include "lighting.glsl"
#include "material.glsl"

in vec3 v_position;
in vec3 v_normal;

out vec4 pixel;

void main() {
    Material surface = material();
#ifdef FLAT
    vec3 light = lit_flat(surface.albedo + 0.25 * surface.sheen, v_position) * (1.0 + 0.3 * highlight);
#else
    vec3 normal = seen_normal(v_position, v_normal), view = unit(EYE - v_position);
    float slant = 1.0 - clamp(dot(normal, view), 0.0, 1.0);
    // Velvet's pile shows most at a slant, and glass mirrors most there.
    vec3 pile = surface.sheen * (0.2 + 0.6 * slant * slant);
    vec3 paint = surface.albedo * (1.0 - brightest(pile)) + pile;
    surface.clear *= 1.0 - slant * slant * slant;
    // The desk has little to mirror, so metal stays partly paint.
    float mirror = 0.4 * surface.metal * surface.gloss;
    vec3 light = lit(paint * (1.0 - 0.25 * surface.metal - mirror), v_position, normal, surface.gloss);
    light += 1.5 * mirror * paint * surroundings(reflect(-view, normal));
#endif
    // Only the room's light is kept out of a hollow, and that is about half of all.
    light = light * (0.45 + 0.55 * surface.open) + surface.glow;
    if (UNLIT) light = surface.albedo * (1.0 + 0.3 * highlight);
    pixel = finish(light, cover_in_pass(surface));
}
