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
    // Within a level of the true curve, and far quicker in software than its power.
    vec3 root = sqrt(toned), fourth = sqrt(root);
    vec3 curve = 0.662003 * root + 0.684122 * fourth - 0.323584 * sqrt(fourth) - 0.022541 * toned;
    return mix(12.92 * toned, curve, step(0.0031308, toned));
#endif
}

// A little more contrast. Low quality has no pass of its own for it, so its large surfaces do it.
vec3 graded(vec3 shown) {
    return mix(shown, smoothstep(0.0, 1.0, shown), 0.16);
}
