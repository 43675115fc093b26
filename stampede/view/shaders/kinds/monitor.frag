// A cathode-ray tube. It opens from a line as it wakes, and loses its hold when out of tune.
#include "lighting.glsl"

uniform sampler2D picture;
uniform vec4 tube;  // How awake it is, and how well in tune.

in vec2 v_uv;
out vec4 pixel;

// The lower part of a circle, drawn as a line.
float arc(vec2 place, float radius, float soft) {
    float gap = place.y > 0.3 * radius
        ? abs(length(place) - radius)
        : length(vec2(abs(place.x), place.y) - radius * vec2(0.954, 0.3));
    return 1.0 - smoothstep(0.02 - soft, 0.02 + soft, gap);
}

void main() {
    vec2 place = (v_uv - 0.5) * vec2(1.6, 1.0);
    float soft = PIXEL_WIDTH(place.y), wrong = 1.0 - tube.y;
    float face = arc(vec2(abs(place.x) - 0.3, place.y + 0.14), 0.13, soft)
        + arc(place - vec2(0.0, 0.13), 0.07, soft);
    vec3 asleep = vec3(0.012, 0.02, 0.035) + face * vec3(0.1, 0.5, 0.45) * (0.8 + 0.2 * sin(1.885 * TIME));

    float wobble = 0.02 * wrong * sin(40.0 * v_uv.y + 9.0 * TIME) * sin(7.0 * v_uv.y - 3.0 * TIME);
    vec3 shown = to_linear(texture(picture, vec2(v_uv.x + wobble, 0.5 + place.y / max(tube.x, 0.01))).rgb);
    shown = mix(shown, vec3(dot(shown, vec3(0.3, 0.5, 0.2))), 0.75 * wrong);
    // Scan lines show only from close enough to be drawn cleanly.
    shown *= 1.25 + 0.25 * cos(1256.637 * (v_uv.y - 0.0025)) * (1.0 - smoothstep(0.001, 0.0022, soft));
    float open = step(abs(place.y), 0.5 * tube.x) * step(0.01, tube.x);
    vec3 light = mix(asleep * (1.0 - tube.x), shown + (1.0 - tube.x) * (1.0 - tube.x), open);

    light *= 1.0 - 0.45 * dot(place, place);
    light += 0.035 * (1.0 + highlight) * smoothstep(0.5, 0.56, -0.7 * place.x - place.y);
    pixel = finish(light, 1.0);
}
