// The desk's edge and legs.
#include "lighting.glsl"

uniform sampler2D wood;
uniform vec2 wood_layout;
uniform float room_scale;
uniform vec4 paint;  // Its fourth part is 0 for bare wood.

in vec3 v_position;
in vec3 v_normal;
out vec4 pixel;

void main() {
    vec2 grain = v_position.xy + vec2(0.0, 1.5 * v_position.z);
    vec3 albedo = mix(to_linear(texture(wood, grain * wood_layout).rgb), paint.rgb, paint.a);
    float depth = -v_position.z / room_scale;
    albedo *= mix(vec3(1.0), vec3(0.82, 0.68, 0.55), smoothstep(0.0, 0.012, depth) * (1.0 - paint.a));
    float under = step(0.043, depth) * (1.0 - 0.6 * smoothstep(0.05, 0.4, depth));
    vec3 light = shaded(albedo, v_position, unit(v_normal), 0.3, 0.75 - 0.6 * under);
    pixel = vec4(to_screen(light * (1.0 - 0.6 * under)), 1.0);
}
