// Finds where the eye's ray meets a bean, and paints its crease, eyes and markings there.
uniform float opacity;

in vec3 v_section;
flat in vec4 v_eye;
flat in vec4 v_sun;
flat in vec3 v_shown;
flat in float v_scared;
#ifdef FEET
in vec2 v_flat;
flat in vec4 v_feet[2];
flat in vec4 v_shadow;
#endif

out vec4 pixel;

const float DARK = 1.0, LIGHT = 2.0, GREEN = 3.0;

void main() {
    float inside = 1.0 - dot(v_section, v_section), sharp = v_eye.w;
    vec3 spot = v_section + sqrt(max(inside, 0.0)) * v_eye.xyz;
    float lit = dot(spot, v_sun.xyz), glint = max(lit + inside - 1.45, 0.0);
    vec3 colour = v_shown * (0.72 + 0.26 * lit + 0.2 * spot.z) + 0.45 * glint;

    // Details fade out before they get smaller than a pixel, where they would only sparkle.
    float fine = clamp(0.4 * sharp - 0.4, 0.0, 1.0);
    float crease = fine * step(0.0, spot.z) * clamp(0.5 + sharp * (0.1 - abs(spot.x - 0.12 * spot.y)), 0.0, 1.0);
    colour = mix(colour, v_sun.w == DARK ? vec3(0.9, 0.8, 0.65) : 0.4 * colour, crease);
    float dipped = v_sun.w == LIGHT ? fine * clamp(0.5 - sharp * (spot.y + 0.42), 0.0, 1.0) : 0.0;
    if (v_sun.w == GREEN) dipped = fine * clamp(0.5 + sharp * (0.2 - abs(spot.y + 0.15)), 0.0, 1.0);
    colour = mix(colour, vec3(0.95, 0.86, 0.7), dipped);
#ifdef HAT
    colour = mix(colour, HAT * (0.85 + 0.15 * lit), clamp(0.5 + 2.5 * sharp * (dot(spot, vec3(0.0, -0.1, 0.995)) - 0.8), 0.0, 1.0));
#endif
    float gaze = dot(vec3(abs(spot.x), spot.yz), vec3(0.43, 0.6, 0.675));
    colour = mix(colour, vec3(1.0), max(0.3 + 0.7 * fine, v_scared) * clamp(0.5 + 2.5 * sharp * (gaze - 0.905 + 0.11 * v_scared), 0.0, 1.0));
    colour *= 1.0 - fine * clamp(0.5 + 5.0 * sharp * (gaze - 0.985), 0.0, 0.9);
    pixel = vec4(colour, inside > 0.0 ? min(0.55 + 0.7 * sharp * inside, 1.0) : 0.0);
#ifdef FEET
    vec4 left = v_feet[0] - v_flat.xyxy, right = v_feet[1] - v_flat.xyxy;
    left *= left;
    right *= right;
    vec2 gaps = min(left.xz + left.yw, right.xz + right.yw);
    if (inside <= 0.0) pixel = vec4(0.62, 0.38, 0.16, step(min(gaps.x, gaps.y), 0.06) * fine);
    float near = 1.0 - smoothstep(0.1, 1.0, dot(v_flat, v_flat));
    if (v_shadow.a > 0.0) pixel = vec4(v_shadow.rgb, min(near * v_shadow.a, 0.85));
#endif
    if (pixel.a <= 0.0) discard;
    pixel.a *= opacity;
}
