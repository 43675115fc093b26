// Places, flaps, banks and lights one vertex of one flyer. The mesh is described in flyer_mesh.py.
#include "herd.glsl"

out vec2 v_paint;           // Its place on the right wing.
#ifndef WORN
flat  // Folded paper has facets.
#endif
out vec4 v_shown;           // As the screen shows it.
flat out vec3 v_marking;
flat out int v_pattern;

const int TRUNK = 0, WING = 1, TRIM = 2, SHADOW = 3, EYEBALL = 4;
const int MOTH = 1, BIRD = 2, PLANE = 3;
const vec3 PAPER = vec3(0.92, 0.88, 0.8);

// How far a wing is raised, at a distance from the body. Its tip trails behind.
float wing_angle(vec2 chance, float out_along, float climb) {
    if (BODY_KIND == PLANE) return 0.0;
    if (BODY_KIND == MOTH) return 0.4 + 0.7 * sin((44.0 + 12.0 * chance.y) * TIME + 40.0 * chance.x);
    // A bird beats its wings in bursts, and to climb. In between it glides.
    float effort = smoothstep(-0.6, 0.2, sin(1.7 * TIME + 60.0 * chance.y) + 3.0 * climb);
    float beat = sin((24.0 + 6.0 * chance.y) * TIME + 40.0 * chance.x - 1.1 * out_along);
    return 0.16 + 0.62 * effort * beat;
}

void main() {
    int row = gl_InstanceID * COPIES + int(p3d_MultiTexCoord0.y + 0.5);
    int part = int(p3d_MultiTexCoord0.x + 0.5);
    bool skipped = row >= TOTAL;
    row = min(row, TOTAL - 1);
    bool leaving = row >= RUNNING;
    vec3 place = vec3(pair(X, row), column(Z, row)), velocity = vec3(pair(VX, row), column(VZ, row));
    vec2 push = pair(AX, row), chance = chances(row);
    float age = leaving ? push.x : 0.0;
    skipped = skipped || place.x < -1e8;

    float speed = length(velocity);
    vec2 course = normalize(pair(HX, row) + vec2(1e-6, 0.0));
    float climb = clamp(velocity.z / max(speed, 1e-6), -0.95, 0.95);
    vec3 ahead = vec3(course * sqrt(1.0 - climb * climb), climb), right = vec3(course.y, -course.x, 0.0);
    vec3 up = cross(right, ahead);
    // Its lift points into the turn. Against its own speed, so that slow flyers bank too.
    float bank = leaving ? 0.0 : atan(dot(push, right.xy) / max(1.1 * TOP_SPEED, 1e-6));
    if (BODY_KIND != BIRD) bank *= 0.6;
    mat3 axes = mat3(right * cos(bank) - up * sin(bank), ahead, up * cos(bank) + right * sin(bank));

    vec3 local = p3d_Vertex.xyz, normal = p3d_Normal;
#ifdef WORN
    if (part != SHADOW) local += stride_offset(chance);
#else
    mat2 flap = turned(p3d_Color.a * wing_angle(chance, abs(local.x), climb));
    local.xz = flap * local.xz;
    normal.xz = flap * normal.xz;
#endif
    normal = axes * normal;

    vec3 middle = place + velocity * (age - BEHIND) + vec3(0.0, 0.0, RADIUS);
    float away = distance(EYE, middle);
    // However far away, a flyer stays a speck that can be seen.
    float size = max(HALF_WIDTH * (0.9 + 0.2 * chance.y), 1.1 * viewport.z * away);
    float near = smoothstep(3.0, 10.0, HALF_WIDTH / (viewport.z * away * (BODY_KIND == BIRD ? 3.0 : 1.0)));
    // One between a rider and its mount would be only a shard across the picture.
    size *= smoothstep(0.7, 1.0, away / max(CLEARING, 1e-6));
    // Edge on, a distant bird is a splinter. So it rolls to show the eye its wings, and sweeps them.
    mat3 shown = axes;
    if (BODY_KIND == BIRD && part != SHADOW) {
#ifndef WORN
        vec3 eye = unit(EYE - middle);
        vec3 back = unit(mix(dot(eye, axes[2]) < 0.0 ? -eye : eye, axes[2], 0.25 + 0.75 * near));
        vec3 across = unit(cross(ahead, back));
        shown = mat3(across, cross(back, across), back);
        local.y += 0.7 * (1.0 - near) * local.z * abs(p3d_Color.a);
#endif
    }
    vec3 offset = shown * local * size * (1.0 - smoothstep(0.3, 1.1, age));
    vec3 position = middle + offset;

    v_paint = p3d_Color.xy;
    v_pattern = part == WING ? 3 * BODY_KIND + MARKINGS % 3 : 0;
    if (part == SHADOW) {
        // Nearly under it, where it tells the eye how high the flyer is.
        vec2 spot = mix(middle.xy, landing(middle), 0.2);
        vec3 ground = floor_under(vec3(spot, middle.z));
        float height = (middle.z - ground.z) / (HALF_WIDTH * 30.0), spread = 1.0 + 0.5 * min(height, 1.5);
        offset.xy *= spread;
        position = vec3(spot + offset.xy, ground.z + dot(ground.xy, offset.xy) + shadow_clearance(row, ground.z));
        vec2 inland = 0.5 * desk_size.xy - abs(spot - vec2(0.5, -0.5) * desk_size.xy);
        float on_desk = smoothstep(size, 3.0 * size, min(inland.x, inland.y));
        skipped = skipped || on_desk == 0.0;
        v_shown = vec4(0.2, 0.12, 0.14, opacity * on_desk * 0.34 / (spread * spread * spread));
        v_marking = v_shown.rgb;
    } else {
        // From afar, wingbeats are only noise. Shaded by its bank alone, a flock shows bands.
        normal = normalize(mix(axes[2], normal, near) + 1e-4);
        float facing = dot(normal, unit(EYE - middle));
        if (facing < 0.0) normal = -normal;
        vec3 paint = coat(row, course, speed, chance.x);
        bool pale = dot(paint, vec3(0.3, 0.5, 0.2)) > 0.25;
        vec3 marking = pale ? paint * vec3(0.2, 0.13, 0.25) : PAPER;
        if (BODY_KIND == PLANE && pale) marking = vec3(0.85, 0.07, 0.06);
        // Origami paper is white on its back, so a flock flashes as it banks.
        float back = smoothstep(0.3 - 0.3 * near, 0.85 - 0.8 * near, -facing);
        if (BODY_KIND == BIRD && part == WING && COLOURING == 0) paint = mix(paint, PAPER, (0.15 + 0.45 * near) * back);
        if (BODY_KIND == MOTH && part != WING) paint = mix(paint, vec3(0.3, 0.14, 0.07), 0.7);
        if (part == TRIM && BODY_KIND != MOTH) paint = BODY_KIND == BIRD ? vec3(1.0, 0.35, 0.02) : marking;
        if (part == EYEBALL) paint = vec3(0.01);
#ifdef WORN
        paint = worn_colour(coat(row, course, speed, chance.x));
#endif
        float sun = 0.15 + 0.85 * sun_aloft(middle);
        vec3 light = shaded(vec3(1.0), middle, normal, 0.0, sun);
        // Paper has a broad sheen, which runs through a flock as it turns.
        float sheen = pow(max(dot(normal, unit(unit(EYE - middle) + SUN)), 0.0), 14.0);
        v_shown = finish(paint * light + KEY * (0.3 * sheen * sun), 1.0);
        v_marking = to_screen(marking * light);
    }
    gl_Position = skipped ? NOWHERE : p3d_ModelViewProjectionMatrix * vec4(position, 1.0);
}
