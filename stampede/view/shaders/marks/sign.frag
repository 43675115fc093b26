// A glyph in a white rim, or a bar with round corners.
#include "guards.glsl"

uniform sampler2D glyphs;

in vec4 v_colour;
in vec4 v_uv;  // A place among the glyphs; or a place on a bar, and half of its sides.
out vec4 pixel;

void main() {
    vec2 cover = texture(glyphs, v_uv.xy, -0.6).rg;
    float corner = 0.7 * min(v_uv.z, v_uv.w), blur = PIXEL_WIDTH(v_uv.y);
    float outside = length(max(abs(v_uv.xy) - v_uv.zw + corner, 0.0)) - corner;
    if (v_uv.w > 0.0) cover = vec2(clamp(0.5 - outside / blur, 0.0, 1.0));
    pixel = vec4(mix(vec3(1.0), v_colour.rgb, min((cover.r + 1e-4) / (cover.g + 1e-4), 1.0)), v_colour.a * cover.g);
}
