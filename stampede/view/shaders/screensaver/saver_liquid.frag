#include "saver.glsl"

void main() {
    float low = 1.0 - v_position.z, halo = light_at(vec2(0.0)).g;
    vec3 liquid = mix(liquid_top, liquid_floor, low * (0.3 + 0.7 * low));
    pixel = vec4(mix(liquid, cool_wax, 0.5 * halo / (halo + 0.14)) + dither(), 1.0);
}
