// What the vertex shaders of beans and flyers share. herds/herd_look.py fills it in.
#include "lighting.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform isamplerBuffer boids;  // The herd's columns, one after another.
uniform samplerBuffer floors;  // How many, and then two texels for each: see herds/heights.py.
uniform vec4 herd[7];
uniform vec4 cubes[16];  // Those that the herd heeds, if they have a range: a place, and the range squared.

#define STRIDE int(herd[0].x)
#define RUNNING int(herd[0].y)  // Those after these have gone over the edge.
#define TOTAL int(herd[0].z)
#define HAS_HEIGHT (herd[0].w > 0.5)
#define BEHIND herd[1].x        // Seconds from this picture to the tick.
#define COLOURING int(herd[1].y)
#define FULL_SCALE max(herd[1].z, 1e-6)
#define TOP_SPEED herd[1].w
#define COPIES int(herd[2].x)
#define HALF_WIDTH herd[2].y
#define BODY_KIND int(herd[2].z)
#define CLEARING herd[2].w      // How far from the eye flyers are left out.
#define COAT herd[3].rgb
#define MARKINGS int(herd[3].w)
#define DANCING herd[4].x       // 1 during a performance.
#define BEATS herd[4].y
#define CUBES int(herd[4].z)
#define IS_SCENIC (herd[4].w > 0.5)
#define DRAWN_BEFORE herd[5].x  // A herd too large for one buffer texture takes several calls.
#define DRAWN_IN_ALL herd[5].y
#define ROUTE_INK herd[6].rgb
#define HAS_CHARGE (herd[6].w > 0.5)

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;

const int X = 0, VX = 2, HX = 4, ID = 6, AX = 7, FRIGHT = 9, CROWD = 10, Z = 11, VZ = 12, AZ = 13;
const float RADIUS = 0.008;
const vec4 SPENT_RIM = vec4(0.25, 0.22, 0.27, 1.1);  // Or a pale bean would be lost on a pale cloth.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

float column(int which, int row) {
    return intBitsToFloat(texelFetch(boids, which * STRIDE + row).r);
}

// In Panda's axes.
vec2 pair(int first, int row) {
    return vec2(column(first, row), -column(first + 1, row));
}

// Two numbers from 0 to 1 that stay with a boid.
vec2 chances(int row) {
    uint scrambled = uint(texelFetch(boids, ID * STRIDE + row).r) * 2654435761u;
    return vec2(scrambled >> 22, (scrambled >> 12) & 1023u) / 1024.0;
}

bool has_noticed(vec3 place) {
    bool noticed = false;
    for (int i = 0; i < CUBES; i++) {
        vec3 away = place - cubes[i].xyz;
        noticed = noticed || dot(away, away) < cubes[i].w;
    }
    return noticed;
}

// 0 for a spent boid, 1 for a full one, and up to 2 just as it is filled. It borrows the crowd's column.
float charge(int row) {
    return HAS_CHARGE ? column(CROWD, row) : 1.0;
}

// Charge must be read with the whole desk in view, so those that carry it are drawn larger from afar.
float swelling(int row, float away) {
    float far = clamp(viewport.z * away * viewport.y / (150.0 * RADIUS), 1.0, 2.0), full = charge(row);
    return HAS_CHARGE ? far * (0.85 + 0.15 * full + 0.35 * max(full - 1.0, 0.0)) : 1.0;
}

// The colour and strength of the pool that a bean runs in, if it has one in place of its shadow.
vec4 pool(int row, vec3 place) {
    if (HAS_CHARGE) return charge(row) > 0.5 ? vec4(mix(ROUTE_INK, vec3(1.0, 0.95, 0.4), charge(row) - 1.0), 3.0) : SPENT_RIM;
    return has_noticed(place) ? vec4(0.0, 0.85, 0.78, 1.6) : vec4(0.0);
}

// From 0 for a calm boid to 1 for one that bolts.
float alarm(int row) {
    return smoothstep(0.08, 0.4, column(FRIGHT, row));
}

// A bean's shadow, from its own right and front. A frightened one's is drawn out behind it.
vec2 trailing(vec2 spot, float scared) {
    return vec2(spot.x * (1.0 - 0.2 * scared), spot.y * (1.0 + 1.1 * scared) - 2.6 * RADIUS * scared);
}

// That streak has the eraser's colour, or else that of dust.
vec3 streak_colour() {
    return IS_SCENIC ? vec3(1.0, 0.96, 0.88) : vec3(1.0, 0.36, 0.62);
}

mat2 turned(float angle) {
    float c = cos(angle), s = sin(angle);
    return mat2(c, s, -s, c);
}

// The highest surface at or under a point: its rise along X and along Y, and its height.
vec3 floor_under(vec3 point) {
    vec3 found = vec3(0.0);
    int count = point.z > 0.0 ? int(texelFetch(floors, 0).x) : 0;
    for (int i = 0; i < count; i++) {
        vec4 box = texelFetch(floors, 2 * i + 1), top = texelFetch(floors, 2 * i + 2);
        vec2 offset = vec2(point.x, -point.y) - box.xy;
        vec2 local = vec2(dot(offset, top.xy), offset.y * top.x - offset.x * top.y);
        float height = top.z - top.w * clamp(local.y, -box.w, box.w);
        // A bean stays up until all of it is over the edge.
        bool over = all(lessThanEqual(abs(local), box.zw + RADIUS * step(point.z, height + 0.001)));
        if (over && height > found.z && height < point.z + 0.005) found = vec3(top.w * top.yx, height);
    }
    return found;
}

// How much sun reaches a point that may be above some of what casts shadows.
float sun_aloft(vec3 point) {
    vec3 mapped = vec3(shadow_uv(landing(point)), 0.99 - (point.z + RADIUS) / TALLEST_CASTER);
    return 0.1 + 0.9 * textureLod(shadow_depth, mapped, 0.0);
}

// Each shadow lies a hair above those before, so that none cuts a hole in another.
float shadow_clearance(int row, float floor_height) {
    return (floor_height > 0.0 ? 0.0009 : 0.0003) + 0.0008 * (DRAWN_BEFORE + float(row)) / DRAWN_IN_ALL;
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
    if (COLOURING == 3) return heat(column(CROWD, row) / FULL_SCALE);
    // The paler a coat, the less it can vary and still be one colour.
    float spread = 0.56 - 0.5 * min(max(COAT.r, max(COAT.g, COAT.b)), 0.9);
    vec3 own = COAT * (1.0 + spread * (2.0 * chance - 1.0));
    float full = charge(row);
    return full < 0.5 ? vec3(1.05, 1.1, 1.2) : mix(own, vec3(2.0, 1.4, 0.1), full - 1.0);
}

#ifdef WORN
uniform sampler2D stride_table;
uniform vec3 stride_shape;  // Poses, vertices, and strides in a second.

vec3 in_pose(int pose) {
    int place = pose % int(stride_shape.x) * int(stride_shape.y) + int(p3d_Color.a + 0.5);
    int width = textureSize(stride_table, 0).x;
    return texelFetch(stride_table, ivec2(place % width, place / width), 0).xyz;
}

// How the clip of a scene's own model moves this vertex: see herds/costume.py. Small things are quick.
vec3 stride_offset(vec2 chance) {
    float pose = fract((1.3 + 0.3 * chance.y) * stride_shape.z * TIME + 7.0 * chance.x) * stride_shape.x;
    return mix(in_pose(int(pose)), in_pose(int(pose) + 1), fract(pose));
}

vec3 worn_colour(vec3 coat_colour) {
    return COLOURING == 0 ? p3d_Color.rgb * coat_colour : coat_colour;
}
#endif
