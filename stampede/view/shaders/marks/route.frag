// A route: a bold line in a white hem, with its roast's pattern.
#include "guards.glsl"

in vec4 v_colour;
in vec4 v_uv;  // Metres along, half widths across, the pattern, and 1 where it is broken.
out vec4 pixel;

const int STRIPED = 1, TIED = 2, CHEQUERED = 3;

void main() {
    float across = abs(v_uv.y), blur = PIXEL_WIDTH(v_uv.y), along = v_uv.x / 0.06;
    float sharp = 1.0 / PIXEL_WIDTH(along);
    float wave = (abs(fract(along) - 0.5) - 0.25) * sharp, dash = clamp(0.5 + wave, 0.0, 1.0);
    int pattern = int(v_uv.z + 0.5);
    float mark = 0.0;
    if (pattern == STRIPED) mark = clamp(0.5 + (0.17 - across) / blur, 0.0, 1.0);
    if (pattern == TIED) mark = clamp(0.5 + wave - 0.14 * sharp, 0.0, 1.0);
    if (pattern == CHEQUERED) mark = mix(dash, 1.0 - dash, clamp(0.5 + v_uv.y / blur, 0.0, 1.0));
    vec3 ink = mix(v_colour.rgb, pattern == STRIPED ? 0.3 * v_colour.rgb + 0.7 : 0.5 * v_colour.rgb, mark);
    ink = mix(ink, vec3(1.0), clamp(0.5 + (across - 0.7) / blur, 0.0, 1.0));
    pixel = vec4(ink, v_colour.a * clamp((1.0 - across) / blur, 0.0, 1.0) * mix(1.0, dash, v_uv.w));
}
