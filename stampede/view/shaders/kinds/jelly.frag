// Jelly: a wet skin over a body that light passes through, and that bends the view of its fruit.
#include "lighting.glsl"

uniform vec3 flavour;
uniform float girth;
uniform vec4 fruit[4];  // The fourth is the radius, or 0 for none.

in vec3 v_position;
in vec3 v_normal;

out vec4 pixel;

// The brightness of the fruit that a ray meets, and how much of the ray it stops.
vec2 fruit_along(vec3 ray) {
    vec2 seen = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 towards = fruit[i].xyz - v_position;
        float depth = dot(towards, ray);
        vec3 aside = (depth * ray - towards) / (fruit[i].w + 1e-6);
        float chord = 1.0 - dot(aside, aside);
        float cover = smoothstep(0.0, 0.55, chord) * clamp(1.05 - 0.9 * depth / girth, 0.0, 1.0);
        float sunny = dot(aside - ray * sqrt(max(chord, 0.0)), SUN);
        seen = cover > seen.y ? vec2(0.6 + 0.55 * sunny, cover) : seen;
    }
    return seen;
}

void main() {
    vec3 view = normalize(EYE - v_position);
    vec3 normal = normalize((gl_FrontFacing ? v_normal : -v_normal) + 1e-12);
    float facing = abs(dot(normal, view));
    float edge = (1.0 - facing) * (1.0 - facing);
    float sun = 0.35 + 0.65 * window_light(landing(v_position));
    vec3 ray = refract(-view, normal, 0.86);

    // Sunlight enters on one side and gathers on the other, so the shaded side of each flute glows.
    float lambert = dot(normal, SUN);
    float gathered = (1.0 - smoothstep(-0.7, 0.1, dot(normal - facing * view, SUN))) * facing;
    float low = 1.0 - smoothstep(0.0, 0.3, v_position.z / girth);
    vec3 deep = flavour * (0.1 + 0.9 * flavour);
    vec3 pale = flavour + 0.16 * sqrt(flavour) * KEY;
    vec3 light = deep * (0.16 + 0.5 * sun * smoothstep(-0.1, 0.9, lambert) + 0.2 * facing * facing);
    light += pale * sun * (0.9 * gathered + 0.5 * low * facing * facing + 0.55 * edge * edge);

    vec2 berry = fruit_along(ray);
    light = mix(light, mix(vec3(1.5, 0.8, 0.16), flavour, 0.45) * berry.x, 0.7 * berry.y);

    vec3 mirrored = reflect(-view, normal);
    float sunward = dot(mirrored, SUN);
    float glint = sun * (2.6 * smoothstep(0.97, 0.995, sunward) + 0.1 * smoothstep(0.6, 1.0, sunward));
    glint += 0.55 * smoothstep(0.95, 0.985, dot(mirrored, vec3(0.55, -0.35, 0.76)));
    glint += 0.25 * smoothstep(0.93, 0.99, dot(mirrored, vec3(-0.8, -0.45, -0.4)));
    vec3 shine = glint * vec3(1.0, 0.94, 0.86) + surroundings(mirrored) * (0.01 + 0.4 * edge * edge);
    shine += highlight * (0.2 * flavour + (0.03 + edge) * vec3(1.0, 0.85, 0.5));

    float alpha = 0.8 + 0.3 * edge + 0.2 * berry.y + glint;
    pixel = finish(light + shine, min(alpha, 1.0));
}
