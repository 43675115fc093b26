// A sugar trail: white arrowheads that creep along a band of its herd's colour.
#include "sun.glsl"

in vec4 v_colour;  // sRGB.
in vec2 v_uv;      // Along and across, in half widths.
out vec4 pixel;

void main() {
    float across = abs(v_uv.y), blur = PIXEL_WIDTH(v_uv.y) + 0.5 * PIXEL_WIDTH(v_uv.x);
    float place = (v_uv.x + 1.1 * across) / 3.0 - TIME;
    float gap = max(3.0 * abs(fract(place) - 0.5) - 0.5, across - 0.78);
    float sugar = clamp(0.5 - gap / blur, 0.0, 1.0);
    float band = clamp((1.0 - across) / blur, 0.0, 1.0);
    // A dark hem keeps a pale herd's trail from melting into the table.
    vec3 ink = v_colour.rgb * (1.0 - 0.55 * smoothstep(0.7 - blur, 0.7 + 0.5 * blur, across));
    pixel = vec4(mix(ink, vec3(1.0), sugar), band * mix(0.72, 1.0, sugar));
}
