// Paints the markings of a flyer's wings.
in vec2 v_paint;
#ifndef WORN
flat
#endif
in vec4 v_shown;
flat in vec3 v_marking;
flat in int v_pattern;  // Three for each body, and then its markings. 0 off the wings.

out vec4 pixel;

const int MOTH = 1, PLANE = 3, DARK = 1, LIGHT = 2;

void main() {
    int body = v_pattern / 3, markings = v_pattern - 3 * body;
    float gap = 1.0;
    if (body == MOTH) gap = abs(distance(v_paint, vec2(0.66, 0.2)) - 0.13) - 0.055;
    if (body == PLANE) gap = abs(v_paint.y + 0.9 * v_paint.x + 0.12) - 0.11;
    if (markings == DARK) gap = min(gap, 0.8 - v_paint.x);
    if (markings == LIGHT) gap = min(gap, abs(v_paint.x - 0.34) - 0.06);
    float blur = fwidth(v_paint.x) + fwidth(v_paint.y) + 1e-4;
    // On a distant speck, markings would only sparkle.
    float marked = clamp(0.5 - gap / blur, 0.0, 1.0) * clamp(1.6 - 3.0 * blur, 0.0, 1.0);
    pixel = vec4(mix(v_shown.rgb, v_marking, marked), v_shown.a);
}
