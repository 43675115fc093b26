// Flies one sprite from its launch: see particles.py.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform samplerBuffer launches;
uniform float clock;

in vec4 p3d_Vertex;
out vec2 v_corner;
flat out vec4 v_colour;
flat out int v_shape;

const int SPARK = 0, CROOKED_NOTE = 3, CONFETTI = 5, DUST = 6, PUFF = 7;
const float DRAG = 1.8;

void main() {
    vec4 start = texelFetch(launches, 4 * gl_InstanceID);      // Place, and time of birth.
    vec4 flight = texelFetch(launches, 4 * gl_InstanceID + 1);  // Velocity, and life.
    vec4 look = texelFetch(launches, 4 * gl_InstanceID + 2);    // Colour, and size.
    vec4 rest = texelFetch(launches, 4 * gl_InstanceID + 3);    // Gravity, shape, and chance.
    float age = max(clock - start.w, 0.0), spent = age / flight.w, phase = 6.283 * rest.z;
    v_shape = int(rest.y + 0.5);

    // A puff gets as far as any other, but much sooner.
    float coasted = (1.0 - exp(-(v_shape == PUFF ? 9.0 : DRAG) * age)) / DRAG;
    vec3 place = start.xyz + flight.xyz * coasted;
    place.z = max(place.z - rest.x * (age - coasted) / DRAG * 1.8, look.w);

    float size = look.w * smoothstep(0.0, 0.12, age) * (1.0 - smoothstep(0.75, 1.05, spent));
    float angle = 0.22 * sin(4.0 * age + phase), shine = 1.0;
    vec2 corner = p3d_Vertex.xy;
    if (v_shape == SPARK) {
        size *= 1.0 - spent * spent;
        angle = phase + 3.0 * age;
    } else if (v_shape == CROOKED_NOTE) {
        angle = 0.7 * sin(phase) + 0.25 * sin(floor(7.0 * age) * 2.4 + phase);
    } else if (v_shape == CONFETTI) {
        float flip = cos((7.0 + 6.0 * rest.z) * age + phase);
        corner.y *= flip;
        shine = 1.0 + 0.12 * flip;
        angle = phase + 2.0 * age;
        place.x += 2.0 * look.w * sin(3.0 * age + phase);
    } else if (v_shape == PUFF) {
        size = look.w * min(0.45 + 4.0 * spent, 1.0) * (1.0 - spent * spent) * step(start.w, clock);
        angle = phase + 2.0 * age;
    } else if (v_shape == DUST) {
        size = look.w * (0.5 + 0.9 * spent);
        angle = phase + 0.5 * age;
    }
    vec4 seen = p3d_ModelViewMatrix * vec4(place.x, -place.y, place.z, 1.0);
    // Close to the camera, a sprite would hide the game.
    float alpha = 1.0 - smoothstep(0.9, 1.0, spent), share = size / max(-seen.z, 1e-4);
    if (v_shape == DUST) {
        alpha = smoothstep(0.0, 0.15, spent) * (1.0 - spent) * (1.0 - smoothstep(0.06, 0.13, share));
        size *= step(share, 0.13);
    } else {
        size = min(size, -0.045 * seen.z);
    }
    seen.xy += size * mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner;
    v_corner = p3d_Vertex.xy;
    v_colour = vec4(look.rgb * shine, alpha);
    gl_Position = p3d_ProjectionMatrix * seen;
}
