// Points spread evenly over the unit disc. Each is the last, turned by the golden angle. That
// needs no sine, which in software costs as much as reading a texture.
const mat2 GOLDEN_TURN = mat2(-0.737369, 0.67549, -0.67549, -0.737369);

// The i-th of n. `direction` starts as (1, 0), and is turned for the next.
vec2 spiral(int i, float n, inout vec2 direction) {
    vec2 point = sqrt((float(i) + 0.5) / n) * direction;
    direction = GOLDEN_TURN * direction;
    return point;
}
