// A model that lies flat on the desk.
#include "lighting.glsl"

uniform vec4 tint;

in vec3 v_position;
in vec4 v_colour;

out vec4 pixel;

void main() {
    pixel = finish(lit_flat(v_colour.rgb * tint.rgb, v_position) * (1.0 + 0.3 * highlight), 1.0);
}
