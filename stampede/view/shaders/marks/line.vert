// One corner of a stroke, pushed sideways on the screen.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 viewport;

in vec4 p3d_Vertex;          // The start.
in vec3 p3d_Normal;          // The end.
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;  // 0 at the start or 1 at the end, and the signed width.

out vec4 v_colour;
noperspective out float v_across;
flat out float v_half_width;

// Draws `point` in along the line until it is no longer behind the near plane.
vec4 in_front(vec4 point, vec4 other) {
    float here = point.z + point.w, there = other.z + other.w;
    return here < 0.0 && there > 0.0 ? mix(point, other, here / (here - there)) : point;
}

void main() {
    vec4 first = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec4 last = p3d_ModelViewProjectionMatrix * vec4(p3d_Normal, 1.0);
    vec4 start = in_front(first, last), end = in_front(last, first);
    vec2 along = normalize((end.xy / end.w - start.xy / start.w) * viewport.xy + 1e-6);
    v_half_width = 0.5 * max(abs(p3d_MultiTexCoord0.y) * viewport.y / 720.0, 1.0);
    v_across = sign(p3d_MultiTexCoord0.y) * (v_half_width + 1.0);
    v_colour = p3d_Color;
    gl_Position = mix(start, end, p3d_MultiTexCoord0.x);
    gl_Position.xy += vec2(-along.y, along.x) * v_across * 2.0 / viewport.xy * gl_Position.w;
}
