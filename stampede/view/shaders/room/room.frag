// Floor and walls, whose light and soft focus are painted in.
#include "colour.glsl"
#include "sun.glsl"

uniform sampler2D picture;

in vec3 v_position;
in vec2 v_uv;
out vec4 pixel;

void main() {
    float away = off_table(v_position);
    float shade = 1.0 - TABLE_SHADOW * clamp(1.0 - 5.0 * away, 0.0, 1.0);
    pixel = vec4(texture(picture, v_uv).rgb * (DAYLIGHT * shade * room_light(away)), 1.0);
#if QUALITY == LOW
    pixel.rgb = graded(pixel.rgb);
#endif
}
