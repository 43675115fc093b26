// The surface that a mark lies on, and that it must not overhang. See looks/marks.py.
uniform vec4 ground[2];  // Its middle and half sides, then the cosine and sine of its angle.

float on_ground(vec2 place) {
    vec2 offset = vec2(place.x, -place.y) - ground[0].xy, turn = ground[1].xy;
    vec2 local = vec2(dot(offset, turn), offset.y * turn.x - offset.x * turn.y);
    vec2 inside = step(abs(local), ground[0].zw);
    return inside.x * inside.y;
}
