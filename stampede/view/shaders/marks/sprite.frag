// Each shape is a signed distance, drawn with a pale border so that it shows on any ground.
#include "guards.glsl"

in vec2 v_corner;
flat in vec4 v_colour;
flat in int v_shape;
out vec4 pixel;

const int SPARK = 0, NOTE = 1, BEAMED_NOTES = 2, CROOKED_NOTE = 3, SNORE = 4, DUST = 6, PUFF = 7, BOLT = 8;

float stroke(vec2 p, vec2 from, vec2 to, float radius) {
    vec2 along = to - from;
    return length(p - from - along * clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0)) - radius;
}

float head(vec2 p, vec2 middle, float radius) {
    return stroke(p, middle - vec2(0.06, 0.03), middle + vec2(0.06, 0.03), radius);
}

float shape(vec2 p) {
    if (v_shape == SPARK) {
        vec2 roots = sqrt(abs(p) + 0.002);
        return 0.55 * (roots.x + roots.y - 0.95);
    }
    if (v_shape == NOTE) {
        float stem = stroke(p, vec2(0.04, -0.45), vec2(0.04, 0.72), 0.075);
        float flag = stroke(p, vec2(0.08, 0.68), vec2(0.44, 0.34), 0.12);
        return min(head(p, vec2(-0.21, -0.5), 0.27), min(stem, flag));
    }
    if (v_shape == BEAMED_NOTES) {
        float beam = stroke(p, vec2(-0.2, 0.52), vec2(0.58, 0.66), 0.13);
        p -= p.x > 0.0 ? vec2(0.87, 0.14) : vec2(0.0);
        float stem = stroke(p, vec2(-0.25, -0.5), vec2(-0.25, 0.5), 0.07);
        return min(head(p, vec2(-0.47, -0.54), 0.23), min(stem, beam));
    }
    if (v_shape == CROOKED_NOTE) {
        p.x += 0.3 * abs(fract(1.5 * p.y + 0.1) - 0.5) * step(-0.3, p.y);
        float stem = stroke(p, vec2(0.1, -0.45), vec2(0.2, 0.7), 0.08);
        float flag = stroke(p, vec2(0.22, 0.68), vec2(0.6, 0.1), 0.08);
        return min(head(p, vec2(-0.2, -0.52), 0.25), min(stem, flag));
    }
    if (v_shape == SNORE) {
        float bars = stroke(vec2(p.x, abs(p.y)), vec2(-0.45, 0.52), vec2(0.45, 0.52), 0.16);
        return min(bars, stroke(p, vec2(-0.45, -0.52), vec2(0.45, 0.52), 0.16));
    }
    if (v_shape == BOLT) {
        p *= p.y < 0.0 ? -1.0 : 1.0;
        float taper = 0.07 + 0.2 * (0.8 - p.y);
        return min(stroke(p, vec2(0.25, 0.75), vec2(-0.22, 0.1), taper), stroke(p, vec2(-0.22, 0.05), vec2(0.22, -0.05), 0.17));
    }
    if (v_shape == PUFF) {
        vec2 half_of = vec2(abs(p.x), p.y);
        return min(distance(half_of, vec2(0.42, -0.2)) - 0.52, distance(p, vec2(0.0, 0.32)) - 0.6);
    }
    return max(abs(p.x) - 0.9, abs(p.y) - 0.55);
}

void main() {
    float gap = shape(v_corner), blur = 0.5 * length(PIXEL_WIDTH(v_corner)) * 0.8;
    bool bordered = v_shape != SPARK && v_shape <= SNORE || v_shape == BOLT;
    float border = bordered ? 0.085 : 0.0;
    vec3 colour = v_colour.rgb;
    if (bordered) colour = mix(colour, v_shape == BOLT ? vec3(0.35, 0.16, 0.0) : vec3(1.0, 0.98, 0.94), smoothstep(-blur, blur, gap - 0.01));
    if (v_shape == SPARK) colour = mix(vec3(1.0), colour, smoothstep(0.05, 0.4, length(v_corner)));
    if (v_shape == PUFF) colour *= 1.0 - 0.16 * smoothstep(-0.3, 0.0, gap);
    pixel = vec4(colour, v_colour.a * (1.0 - smoothstep(-blur, blur, gap - border)));
    if (v_shape == DUST) {
        // Three lobes, so that its turning shows.
        vec2 p = v_corner;
        float thick = max(1.0 - 1.25 * dot(p, p) + 0.25 * p.x * (p.x * p.x - 3.0 * p.y * p.y), 0.0);
        pixel.a = 0.62 * v_colour.a * thick * thick;
    }
}
