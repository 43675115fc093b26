// Between linear light and what the screen shows.

vec3 to_linear(vec3 srgb) {
    return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

// Mid-tones stay as they are, highlights roll off towards white, and the result is sRGB.
vec3 to_screen(vec3 light) {
    light = max(light, 0.0);
    vec3 over = max(light - 0.68, 0.0);
    vec3 toned = light - over * over / (over + 0.32);
#if QUALITY == LOW
    return 1.14374 * sqrt(toned) - 0.14513 * toned;
#else
    return mix(12.92 * toned, 1.055 * pow(toned, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, toned));
#endif
}

// A little more contrast. Low quality has no pass of its own for it, so its large surfaces do it.
vec3 graded(vec3 shown) {
    return mix(shown, smoothstep(0.0, 1.0, shown), 0.16);
}
