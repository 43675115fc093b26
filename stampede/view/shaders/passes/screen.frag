// Shows the anti-aliased picture, with a little more contrast and darker corners. On high quality,
// what is far from the focus is a little soft, and lamps have a glow round them.
#include "colour.glsl"

uniform sampler2D picture;  // Its alpha is 0 where it must stay sharp.
in vec2 v_screen;
out vec4 pixel;

#if QUALITY == HIGH
#include "spiral.glsl"

uniform sampler2D picture_depth;
uniform vec4 viewport;
uniform vec4 lens;           // The near plane, the far one, the focus, and the widest blur in pixels.
uniform vec4 halo_position[3];  // On the screen, then its distance, and one over its radius in pixels.
uniform vec4 halo_colour[3];

float distance_at(vec2 uv) {
    return lens.x * lens.y / mix(lens.y, lens.x, textureLod(picture_depth, uv, 0.0).r);
}

// In pixels. The whole desk is sharp from the usual views, since it is all in play.
float blur_at(float away) {
    return lens.w * smoothstep(0.24, 0.7, abs(1.0 - lens.z / away));
}

vec3 focused(vec4 own, vec2 uv, float away) {
    float radius = blur_at(away) * own.a;
    // Each tap is itself a blend of four pixels, so a slight blur needs few.
    int taps = radius > 0.5 ? min(int(2.5 + radius), 12) : 0;
    vec4 total = vec4(own.rgb, 1.0);
    vec2 direction = vec2(1.0, 0.0), texel = 1.0 / viewport.xy;
    for (int i = 0; i < taps; i++) {
        vec2 offset = radius * spiral(i, max(float(taps), 1.0), direction), there = uv + offset * texel;
        // What is sharp must not bleed into the blur behind it.
        float share = clamp(1.0 + blur_at(distance_at(there)) - length(offset), 0.0, 1.0);
        vec4 other = textureLod(picture, there, 0.0);
        total += share * other.a * vec4(other.rgb, 1.0);
    }
    return total.rgb / total.a;
}

vec3 haze(float away) {
    vec3 total = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        vec2 offset = 0.5 * (v_screen - halo_position[i].xy) * viewport.xy * halo_position[i].w;
        float near = 1.0 / (1.0 + dot(offset, offset));
        float behind_lamp = smoothstep(0.75, 0.97, away / max(halo_position[i].z, 1e-6));
        total += halo_colour[i].rgb * (near * near * behind_lamp);
    }
    return min(total, 1.0);
}
#endif

void main() {
    vec4 own = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec3 colour = own.rgb;
#if QUALITY == HIGH
    vec2 uv = 0.5 + 0.5 * v_screen;
    float away = distance_at(uv);
    colour = 1.0 - (1.0 - focused(own, uv, away)) * (1.0 - haze(away));
#endif
    float outwards = 0.5 * dot(v_screen, v_screen);
    pixel = vec4(graded(colour * (1.0 - outwards * outwards * vec3(0.14, 0.17, 0.17))), 1.0);
}
