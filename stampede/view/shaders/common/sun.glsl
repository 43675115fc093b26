// Where the key light comes from, and how shadows are laid out. Positions are Panda's: Z is up.
//
// Objects are flattened onto the desk along the sun's rays, into a map. Its red says that
// something is in the way, green how high that is, and blue how much a base darkens the desk.
#include "guards.glsl"

uniform vec4 eye_and_time;
uniform vec4 viewport;     // Width and height in pixels, then a pixel's size a metre away.
uniform vec4 desk_size;    // Width and depth, the share of the daylight that is let in, and one over the mean side.
uniform vec4 shadow_area;  // The map's corner on the desk, then one over its sides.
#ifdef FIXED_LIGHT
const vec4 place_light[9] = FIXED_LIGHT;
#else
uniform vec4 place_light[9];  // See `Stage.set_light`.
#endif

#define EYE (eye_and_time.xyz)
#define DAYLIGHT (desk_size.z)
#define TIME (eye_and_time.w)
#define SUN (place_light[0].xyz)  // Towards it.
#define KEY (place_light[1].rgb)
#define SKY (place_light[2].rgb)
#define BOUNCE (place_light[3].rgb)
#define SHOWN_SHADE (place_light[4].rgb)
#define SHOWN_SUNLIT (place_light[5].rgb)
#define GLOOM (place_light[0].w)
#define TABLE_SHADOW (place_light[1].w)
#define POOL_SKEW (place_light[6].xy)
#define POOL_SHIFT (place_light[6].zw)
#define POOL_SCALE (place_light[7].xy)
#define POOL_HARDNESS (place_light[7].z)
#define POOL_ROUND (place_light[7].w)
#define POOL_OUTSIDE (place_light[8].x)
#define POOL_BARS (place_light[8].y)
#define PER_SIDE (desk_size.w)
#define SLANT (place_light[8].zw)

const float TALLEST_CASTER = 12.0;
const float SOFTEST_HEIGHT = 0.3;

// Where the ray of sun through a point lands on the desk.
vec2 landing(vec3 position) {
    return position.xy - SLANT * position.z;
}

vec2 shadow_uv(vec2 on_desk) {
    return (on_desk - shadow_area.xy) * shadow_area.zw;
}

// The share of the key light that comes to a place on the desk, through a window's panes or from a lamp.
float window_light(vec2 on_desk) {
    vec2 p = (on_desk - vec2(0.5, -0.5) * desk_size.xy) * PER_SIDE;
    vec2 pane = abs(p + POOL_SKEW * p.yx - POOL_SHIFT), edge = pane * POOL_SCALE;
    float reach = mix(max(edge.x, edge.y), dot(edge, edge), POOL_ROUND);
    float frame = smoothstep(0.0, 1.0, (1.0 - reach) * POOL_HARDNESS);
    vec2 bars = smoothstep(vec2(0.005, 0.004), vec2(0.028, 0.021), vec2(abs(pane.x - 0.21), pane.y));
    return mix(POOL_OUTSIDE, 1.0, frame * (1.0 - POOL_BARS * (1.0 - bars.x * bars.y)));
}

// How far a point is beyond the table's edges, as a share of its mean side.
float off_table(vec3 position) {
    vec2 beyond = max(abs(position.xy - vec2(0.5, -0.5) * desk_size.xy) - 0.5 * desk_size.xy, 0.0);
    return length(beyond) * min(PER_SIDE, 0.84);
}

float room_light(float away) {
    return 1.0 - GLOOM * min(1.3 * away, 1.0);
}
