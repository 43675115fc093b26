// Places and animates one vertex of one bean. The mesh is described in bean.py.
#include "lighting.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform isamplerBuffer beans;  // The herd's columns, one after another.
uniform vec4 herd[3];

#define STRIDE int(herd[0].x)
#define RUNNING int(herd[0].y)  // Those after these are falling.
#define TOTAL int(herd[0].z)
#define BEHIND herd[1].x        // Seconds from this picture to the tick.
#define COLOURING int(herd[1].y)
#define FULL_SCALE herd[1].z
#define COPIES int(herd[2].x)
#define PAINTED_FACE herd[2].y  // 1 if the mesh has no eyes of its own.

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;

out vec3 v_paint;
out vec4 v_coat;  // Its colour, already lit at low quality, and how much sun is on it.
flat out int v_part;
#if QUALITY > LOW
out vec3 v_position;
out vec3 v_normal;
flat out vec4 v_across;  // The bean's right, and the part's gloss.
#endif

const int BODY = 0, EYEBALL = 1, LEG = 2, SHADOW = 3;
const float RADIUS = 0.008;

float column(int which, int row) {
    return intBitsToFloat(texelFetch(beans, which * STRIDE + row).r);
}

// In Panda's axes.
vec2 pair(int first, int row) {
    return vec2(column(first, row), -column(first + 1, row));
}

mat2 turned(float angle) {
    float c = cos(angle), s = sin(angle);
    return mat2(c, s, -s, c);
}

// From dark violet through red to yellow, so that it also reads as a rise in brightness.
vec3 heat(float level) {
    level = 2.0 * clamp(level, 0.0, 1.0);
    vec3 low = mix(vec3(0.02, 0.02, 0.22), vec3(0.6, 0.03, 0.12), min(level, 1.0));
    return mix(low, vec3(1.0, 0.68, 0.02), max(level - 1.0, 0.0));
}

vec3 coat(int row, vec2 heading, float speed, float chance) {
    if (COLOURING == 1) {
        vec3 wheel = 0.5 + 0.5 * (heading.x * vec3(1, -0.5, -0.5) + heading.y * vec3(0, 0.87, -0.87));
        return 0.75 * wheel * wheel + 0.01;
    }
    if (COLOURING == 2) return heat(speed / FULL_SCALE);
    if (COLOURING == 3) return heat(column(9, row) / FULL_SCALE);
    return mix(vec3(0.1, 0.032, 0.012), vec3(0.27, 0.092, 0.028), chance);
}

void main() {
    int row = gl_InstanceID * COPIES + int(p3d_MultiTexCoord0.y + 0.5);
    int part = int(p3d_MultiTexCoord0.x + 0.5);
    bool spare = row >= TOTAL;
    row = min(row, TOTAL - 1);
    bool falling = row >= RUNNING;
    vec2 place = pair(0, row), velocity = pair(2, row), ahead = pair(4, row), push = pair(7, row);
    // A bean that another call draws is put far off the desk.
    bool skipped = falling ? part == SHADOW : place.x < -1e8;

    uint scrambled = uint(texelFetch(beans, 6 * STRIDE + row).r) * 2654435761u;
    float chance = float(scrambled >> 22) / 1024.0, other = float((scrambled >> 12) & 1023u) / 1024.0;
    vec2 right = vec2(ahead.y, -ahead.x);
    float speed = length(velocity);
    float effort = min(speed / 0.12, 1.0);
    float stride = (38.0 + 10.0 * other) * TIME + 40.0 * chance;
    float swing = sin(stride) * effort;

    vec3 local = p3d_Vertex.xyz, normal = p3d_Normal;
    vec3 middle = vec3(place - velocity * BEHIND, 0.0);
    if (part == LEG) {
        local.y += 0.5 * RADIUS * p3d_Color.a * swing;
        local.z += 0.3 * RADIUS * max(p3d_Color.a * cos(stride), 0.0) * effort;
    } else if (part != SHADOW) {
        float lean = falling ? 0.0 : clamp(0.45 * dot(push, right), -0.5, 0.5);
        mat2 roll = turned(0.09 * swing - lean);
        local.xz = roll * (local.xz - vec2(0.0, 0.5 * RADIUS)) + vec2(0.0, 0.5 * RADIUS);
        local.z += 0.12 * RADIUS * swing * swing;
        normal.xz = roll * normal.xz;
    }
    if (falling) {
        float age = push.x;
        mat2 tumble = turned(-(7.0 + 8.0 * chance) * age);
        local.yz = tumble * (local.yz - vec2(0.0, RADIUS)) + vec2(0.0, RADIUS);
        normal.yz = tumble * normal.yz;
        middle = vec3(place + ahead * max(speed, 0.2) * age, (0.2 - 1.2 * age) * age);
        local *= 1.0 - smoothstep(0.8, 1.1, age);
    }
    // However far away, a bean stays a speck that can be seen.
    local *= (0.94 + 0.12 * other) * max(0.55 * viewport.z * distance(EYE, middle) / RADIUS, 1.0);

    vec3 cover = textureLod(shadow_cover, shadow_uv(landing(middle + vec3(0, 0, RADIUS))), 0.0).rgb;
    float sun = window_light(middle.xy) * (1.0 - 0.9 * cover.r);
    vec3 position;
    if (part == SHADOW) {
        vec2 away = -normalize(SUN.xy);
        vec2 spot = right * local.x * 1.35 + ahead * local.y * 1.7;
        spot += away * sun * (0.4 * dot(spot, away) + 0.85 * RADIUS);
        // Each lies a hair above those before, so that none cuts a hole in another.
        position = vec3(middle.xy + spot, 0.0003 + 0.0008 * float(row) / float(TOTAL));
    } else {
        position = middle + vec3(right * local.x + ahead * local.y, local.z);
    }
    normal = vec3(right * normal.x + ahead * normal.y, normal.z);

    float face = PAINTED_FACE * smoothstep(0.5, 0.85, p3d_Color.y);
    vec4 paint = vec4(mix(coat(row, ahead, speed, chance), vec3(0.6, 0.5, 0.4), 0.3 * face), 0.55);
    if (part == EYEBALL) paint = vec4(1.1, 1.1, 1.1, 0.8);
    if (part == LEG) paint = vec4(0.5, 0.2, 0.05, 0.3);
    v_coat = vec4(paint.rgb, 0.15 + 0.85 * sun);
    v_paint = p3d_Color.xyz;
    v_part = part;
#if QUALITY == LOW
    v_coat.rgb = to_screen(shaded(paint.rgb, position, normalize(normal), 0.3, v_coat.a));
#else
    v_position = position;
    v_normal = normal;
    v_across = vec4(right, 0.0, paint.a);
#endif
    gl_Position = spare || skipped
        ? vec4(2.0, 2.0, 2.0, 1.0)
        : p3d_ModelViewProjectionMatrix * vec4(position, 1.0);
}
