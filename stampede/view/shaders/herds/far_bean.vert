// A distant bean is one triangle, cut through its middle to face the eye. far_bean.frag rounds it.
#include "herd.glsl"

out vec3 v_section;      // Its place in that cut, on the bean's own unit sphere.
flat out vec4 v_eye;     // Towards the eye on that sphere, then the bean's radius in pixels.
flat out vec4 v_sun;     // Towards the sun likewise, and as long as it is bright. Then the markings.
flat out vec3 v_shown;   // The coat in middling light, as the screen shows it.
flat out float v_scared;
#ifdef FEET
out vec2 v_flat;          // Its place on its triangle.
flat out vec4 v_feet[2];  // Where they are on it.
flat out vec4 v_shadow;   // Its colour and its strength, which is 0 on the bean's own triangle.
#endif

const vec3 RADII = RADIUS * vec3(1.05, 1.35, 0.85);

void main() {
    int row = gl_InstanceID * COPIES + int(p3d_MultiTexCoord0.y + 0.5);
    bool skipped = row >= TOTAL;
    row = min(row, TOTAL - 1);
    vec2 place = pair(X, row), velocity = pair(VX, row), ahead = pair(HX, row), chance = chances(row);
    skipped = skipped || place.x < -1e8;
    float speed = length(velocity), size = 0.94 + 0.12 * chance.y;
    vec3 middle = vec3(place - velocity * BEHIND, HAS_HEIGHT ? column(Z, row) : 0.0);
    if (row >= RUNNING) {
        float age = column(AX, row);
        middle += vec3(ahead * max(speed, 0.2) * age, (0.2 - 1.2 * age) * age);
        size *= 1.0 - smoothstep(0.8, 1.1, age);
    }
    // Parabolas in place of sines, which are dear in software.
    vec2 phase = fract(vec2((5.0 + 2.0 * chance.y) * TIME + 9.0 * chance.x, BEATS));
    vec2 hop = 4.0 * phase * (1.0 - phase) * vec2(min(speed / 0.3, 1.0), DANCING);

    // However far away, a bean stays a speck that can be seen. In a vast herd some stay large
    // enough to have faces, or it would look like coffee grounds.
    float least = DRAWN_IN_ALL > 5000.0 && fract(31.0 * chance.y) < 0.1 ? viewport.y / 230.0 : 0.7;
    float pixels = RADIUS / (viewport.z * max(distance(EYE, middle), 1e-4));
    least = max(least, pixels * swelling(row, distance(EYE, middle)));
    size *= least / pixels;
    v_scared = alarm(row);
    hop.x *= 1.0 + 1.5 * v_scared;
    vec3 under = middle;
    middle.z += RADIUS * size * (1.05 + 0.4 * hop.x + (1.6 + chance.y) * hop.y);
    mat3 axes = mat3(ahead.y, -ahead.x, 0.0, ahead, 0.0, 0.0, 0.0, 1.0);
    vec3 eye = unit((EYE - middle) * axes / RADII);
    vec3 across = unit(vec3(-eye.y, eye.x + 1e-5, 0.0));
    v_section = p3d_Vertex.x * across + p3d_Vertex.y * cross(eye, across);
    v_eye = vec4(eye, least);

    float cover = textureLod(shadow_cover, shadow_uv(landing(middle)), 0.0).r;
    float sun = window_light(middle.xy) * (1.0 - 0.9 * cover * step(middle.z, 6.0 * RADIUS * size));
    vec3 own_sun = SUN * axes;
    v_sun = vec4(own_sun * (0.25 + 0.75 * sun), MARKINGS);
    // Backs catch the light by their heading and their stride, so currents show from far above.
    float sheen = 1.0 + 0.55 * own_sun.y + 0.5 * (min(hop.x, 1.0) - 0.4);
    vec3 light = (0.6 * KEY * sun + SKY) * (0.35 + 0.65 * DAYLIGHT);
    v_shown = to_screen(coat(row, ahead, speed, chance.x) * light * (COLOURING == 0 ? 0.9 * sheen : 1.0));
    vec3 position = middle + axes * (RADII * size * v_section);
#ifdef FEET
    v_flat = p3d_Vertex.xy;
    float swing = 0.4 * (4.0 * abs(phase.x - 0.5) - 1.0) * min(speed / 0.12, 1.0);
    for (int i = 0; i < 2; i++) {
        vec3 fore = vec3(1.6 * float(i) - 0.8, 0.42 + swing, -0.85), hind = fore * vec3(1, -1, 1);
        mat2x3 onto = mat2x3(across, cross(eye, across));
        v_feet[i] = vec4(fore * onto, hind * onto);
        swing = -swing;
    }
    v_shadow = vec4(0.0);
    if (p3d_MultiTexCoord0.x > 0.5) {
        vec3 ground = floor_under(under);
        vec4 own = pool(row, under);
        bool keen = v_scared < 0.5 && own.a > 0.0 && under.z - ground.z < RADIUS;
        vec2 away = -unit(vec3(SUN.xy, 0.0)).xy;
        vec2 spot = mat2(axes) * trailing(RADIUS * size * p3d_Vertex.xy * vec2(1.35, 1.7), v_scared);
        spot += keen ? 0.45 * step(1.5, own.a) * spot : (1.0 - v_scared) * away * sun * (0.4 * dot(spot, away) + 0.85 * RADIUS);
        position = vec3(under.xy + spot, ground.z + dot(ground.xy, spot) + shadow_clearance(row, ground.z));
        float strength = (0.28 + 0.26 * sun) / (1.0 + 5.0 * max(under.z - ground.z, 0.0));
        v_shadow = keen ? own : mix(vec4(0.2, 0.12, 0.12, strength), vec4(streak_colour(), 0.62), v_scared);
        skipped = skipped || row >= RUNNING;
    }
#endif
    gl_Position = skipped ? NOWHERE : p3d_ModelViewProjectionMatrix * vec4(position, 1.0);
}
