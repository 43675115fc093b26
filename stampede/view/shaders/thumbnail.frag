// A model alone on a clear ground, lit from the upper left.
#include "guards.glsl"

uniform sampler2D p3d_Texture0;
uniform vec4 tint;

in vec3 v_position;
in vec3 v_normal;
in vec4 v_colour;
in vec2 v_uv;

out vec4 pixel;

void main() {
    vec3 texel = pow(texture(p3d_Texture0, v_uv).rgb, vec3(2.2));
    vec3 albedo = clamp(v_colour.rgb, 0.0, 1.0) * tint.rgb * texel;
    vec3 facet = unit(cross(dFdx(v_position), dFdy(v_position)));
    float light = 0.3 + 0.75 * max(dot(facet, normalize(vec3(-0.5, -0.6, 0.65))), 0.0);
    pixel = vec4(pow(albedo * light, vec3(1.0 / 2.2)), 1.0);
}
