// A little more contrast. Low quality has no pass of its own for it, so its large surfaces do it.
vec3 graded(vec3 shown) {
    return mix(shown, smoothstep(0.0, 1.0, shown), 0.16);
}
