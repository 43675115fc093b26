// The far side of the glass, seen through the liquid.
#include "lamp.glsl"

void main() {
    float height = clamp(height_in_glass(), 0.0, 1.0), across = sideways(v_normal);
    float depth = 1.0 - 0.75 * across * across, low = (1.0 - height) * (1.0 - height);
    vec3 light = liquid_colour * (0.3 + 0.25 * depth + BRIGHTNESS * depth * (0.25 + 1.3 * low));
    light += wax_colour * (BRIGHTNESS * depth * 0.55 * low * low * low);
    pixel = finish(light * (1.0 + 0.4 * highlight), 1.0);
}
