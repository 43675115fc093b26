// The near side of the glass: the window's reflection, and a bright edge.
#include "lamp.glsl"

void main() {
    float across = sideways(v_normal), height = height_in_glass();
    float ends = smoothstep(0.02, 0.3, height) * (1.0 - smoothstep(0.75, 1.0, height));
    float window = 0.5 * streak(across, -0.56, 0.1) + 0.22 * streak(across, -0.74, 0.045);
    float edge = pow(abs(across), 14.0);
    float sheen = ends * (window + 0.13 * streak(across, 0.72, 0.09));
    vec3 light = mix(vec3(1.3), 0.35 + 1.5 * liquid_colour, edge) + highlight * edge;
    pixel = finish(light, sheen + (0.4 + 0.5 * highlight) * edge);
}
