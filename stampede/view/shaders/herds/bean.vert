// Places and animates one vertex of one bean. The mesh is described in bean_mesh.py.
#include "herd.glsl"

out vec3 v_paint;
out vec4 v_coat;  // Its colour, already lit at low quality, and how much sun is on it.
flat out int v_part;
flat out int v_markings;
flat out vec4 v_fright;  // The colour of its streak, and how scared it is.
flat out vec4 v_pool;
#if QUALITY > LOW
out vec3 v_position;
out vec3 v_normal;
flat out vec4 v_across;  // The bean's right, and the part's gloss.
#endif

const int BODY = 0, EYEBALL = 1, LEG = 2, SHADOW = 3, HAT = 4;
const float SQUASH_SECONDS = 0.3;

void main() {
    int row = gl_InstanceID * COPIES + int(p3d_MultiTexCoord0.y + 0.5);
    int part = int(p3d_MultiTexCoord0.x + 0.5);
    bool spare = row >= TOTAL;
    row = min(row, TOTAL - 1);
    bool falling = row >= RUNNING;
    vec2 place = pair(X, row), velocity = pair(VX, row), ahead = pair(HX, row), push = pair(AX, row);
    // A bean that another call draws is put far off the desk.
    bool skipped = falling ? part == SHADOW : place.x < -1e8;

    // For a walker, the column of az holds the seconds since it landed, or -1 in the air.
    float height = 0.0, rising = 0.0, landed = SQUASH_SECONDS;
    vec3 ground = vec3(0.0);
    if (HAS_HEIGHT) {
        height = column(Z, row);
        rising = column(VZ, row);
        landed = falling ? SQUASH_SECONDS : min(column(AZ, row), SQUASH_SECONDS);
        ground = floor_under(vec3(place, height));
    }
    bool aloft = landed < 0.0;

    vec2 both = chances(row);
    float chance = both.x, other = both.y;
    vec2 right = vec2(ahead.y, -ahead.x);
    float speed = length(velocity);
    float scared = alarm(row);
    float effort = aloft ? 1.6 : min(speed / 0.12, 1.0);
    float stride = (aloft ? 62.0 : 38.0 + 10.0 * other) * TIME + 40.0 * chance;
    float swing = sin(stride) * effort;

    vec3 local = p3d_Vertex.xyz, normal = p3d_Normal;
#ifdef WORN
    if (part != SHADOW) local += min(effort, 1.0) * stride_offset(both);
    local *= HALF_WIDTH;
#else
    // Its eyes pop out. p3d_Color is the way from an eye's middle.
    if (part == EYEBALL) local += scared * RADIUS * (0.15 * p3d_Color.xyz + vec3(0.14 * sign(local.x - 0.4 * RADIUS * p3d_Color.x), 0.0, 0.25));
#endif
    if (part != SHADOW && !aloft) local.z += scared * RADIUS * 0.7 * abs(sin(0.5 * stride));
    vec3 middle = vec3(place - velocity * BEHIND, height);
    ground.z -= dot(ground.xy, velocity) * BEHIND;
    middle.z = aloft ? max(height - rising * BEHIND, ground.z) : height - dot(ground.xy, velocity) * BEHIND;
    if (part == LEG) {
        local.y += 0.5 * RADIUS * p3d_Color.a * swing;
        local.z += 0.3 * RADIUS * max(p3d_Color.a * cos(stride), 0.0) * effort;
        if (aloft) local.xz += abs(p3d_Color.a) * RADIUS * vec2(0.45 * sign(local.x), 0.5);
    } else if (part != SHADOW) {
        float lean = falling ? 0.0 : clamp(0.45 * dot(push, right), -0.5, 0.5);
        mat2 roll = turned(0.09 * swing - lean);
        local.xz = roll * (local.xz - vec2(0.0, 0.5 * RADIUS)) + vec2(0.0, 0.5 * RADIUS);
        local.z += 0.12 * RADIUS * swing * swing;
        normal.xz = roll * normal.xz;
    }
    if (aloft && part != SHADOW) {
        // Nose first along its arc, stretched by its speed, and rocking.
        mat2 dive = turned(0.75 * atan(rising, speed + 0.1)), rock = turned(0.35 * sin(0.3 * stride));
        local.z -= RADIUS;
        local.y *= 1.0 + min(0.25 * abs(rising), 0.25);
        local.xz = rock * local.xz;
        local.yz = dive * local.yz;
        local.z += RADIUS;
        normal.xz = rock * normal.xz;
        normal.yz = dive * normal.yz;
    } else if (!aloft && landed < SQUASH_SECONDS) {
        float spent = landed / SQUASH_SECONDS;
        float tall = 1.0 - 0.6 * (1.0 - spent) * cos(7.0 * spent);
        local *= vec3(vec2(inversesqrt(tall)), tall);
    }
    if (DANCING > 0.0 && !aloft && !falling && part != SHADOW) {
        // It hops on the beat and twists from side to side, and half the herd twists the other way.
        float hop = abs(sin(3.1416 * BEATS));
        mat2 twist = turned(DANCING * 0.8 * cos(3.1416 * BEATS) * sign(chance - 0.5));
        local.xy = twist * local.xy;
        normal.xy = twist * normal.xy;
        local.z = local.z * (1.0 + 0.45 * DANCING * (hop - 0.6)) + DANCING * RADIUS * (1.6 + other) * hop;
    }
    float streak = aloft ? 0.0 : scared;
    v_pool = part == SHADOW && !aloft && scared < 0.5 ? pool(row, vec3(place, height)) : vec4(0.0);
    bool keen = v_pool.a > 0.0;
    if (falling) {
        float age = push.x;
        mat2 tumble = turned(-(7.0 + 8.0 * chance) * age);
        local.yz = tumble * (local.yz - vec2(0.0, RADIUS)) + vec2(0.0, RADIUS);
        normal.yz = tumble * normal.yz;
        middle = vec3(place + ahead * max(speed, 0.2) * age, height + (0.2 - 1.2 * age) * age);
        local *= 1.0 - smoothstep(0.8, 1.1, age);
    }
    // However far away, a bean stays a speck that can be seen.
    local *= (0.94 + 0.12 * other) * max(0.55 * viewport.z * distance(EYE, middle) / RADIUS, swelling(row, distance(EYE, middle)));

    vec3 cover = textureLod(shadow_cover, shadow_uv(landing(middle + vec3(0, 0, RADIUS))), 0.0).rgb;
    float sun = window_light(middle.xy) * (1.0 - 0.9 * cover.r);
    if (height > 0.0) sun = window_light(middle.xy) * sun_aloft(middle + vec3(0, 0, RADIUS));
    // On a ramp it pitches and rolls with the surface.
    vec3 up = aloft || falling ? vec3(0, 0, 1) : normalize(vec3(-ground.xy, 1.0));
    vec3 forward = normalize(vec3(ahead, -dot(ahead, up.xy) / up.z) + vec3(1e-9, 0, 0));
    mat3 axes = mat3(cross(forward, up), forward, up);
    float clear = max(middle.z - ground.z, 0.0);
    vec3 position;
    if (part == SHADOW) {
        vec2 away = -unit(vec3(SUN.xy, 0.0)).xy;
        vec2 spot = mat2(right, ahead) * trailing(local.xy * vec2(1.35, 1.7), streak);
        spot += keen ? 0.45 * step(1.5, v_pool.a) * spot : (1.0 - streak) * away * sun * (0.4 * dot(spot, away) + 0.85 * RADIUS);
        position = vec3(middle.xy + spot, ground.z + dot(ground.xy, spot) + shadow_clearance(row, ground.z));
    } else {
        position = middle + axes * local;
    }
    normal = axes * normal;

    vec4 paint = vec4(coat(row, ahead, speed, chance), 0.55);
#ifdef WORN
    paint = vec4(worn_colour(paint.rgb), 0.3);
    // Loose sheets and simplified faces may face either way.
    normal = faceforward(normal, position - EYE, normal + 0.4 * unit(EYE - position));
#endif
    if (part == EYEBALL) paint = vec4(1.1, 1.1, 1.1, 0.8);
    if (part == HAT) paint = vec4(p3d_Color.rgb, 0.4);
    if (part == LEG) paint = vec4(0.5, 0.2, 0.05, 0.3);
    v_coat = vec4(paint.rgb, 0.15 + 0.85 * sun);
    v_paint = p3d_Color.xyz;
    v_part = part;
    v_fright = vec4(streak_colour(), part == SHADOW ? streak : scared);
    v_markings = part == BODY ? MARKINGS : 0;
#if QUALITY == LOW
    v_coat.rgb = to_screen(shaded(paint.rgb, position, unit(normal), 0.3, v_coat.a));
#else
    v_position = position;
    v_normal = normal;
    v_across = vec4(axes[0], paint.a);
#endif
    if (part == SHADOW) v_coat.r = 1.0 / (1.0 + 5.0 * clear);
    gl_Position = spare || skipped ? NOWHERE : p3d_ModelViewProjectionMatrix * vec4(position, 1.0);
}
