// The i-th of n points spread evenly over the unit disc.
vec2 spiral(int i, int n) {
    float turn = 2.39996 * float(i);
    return sqrt((float(i) + 0.5) / float(n)) * vec2(cos(turn), sin(turn));
}
