#include "lighting.glsl"

uniform vec4 tint;       // Multiplies colour and gloss.
uniform float emission;  // How much it shines with its own colour.

in vec3 v_position;
in vec3 v_normal;
in vec4 v_colour;

out vec4 pixel;

void main() {
    vec4 paint = clamp(v_colour, 0.0, 1.0) * tint;
    vec3 albedo = paint.rgb;
    // Some parts are seen from both sides.
    vec3 seen_side = cross(dFdx(v_position), dFdy(v_position));
    vec3 normal = unit(dot(v_normal, seen_side) < 0.0 ? -v_normal : v_normal);
    pixel = finish(lit(albedo, v_position, normal, paint.a) + emission * albedo, 1.0);
}
