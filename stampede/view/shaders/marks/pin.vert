// A sign that stands on a point of the scene, at a fixed share of the picture's height.
#include "sun.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 pin;  // Its place in a row of them, and 1 if it bobs.

in vec4 p3d_Vertex;
out vec2 v_uv;

void main() {
    v_uv = 0.5 + 0.5 * p3d_Vertex.xy;
    vec2 corner = p3d_Vertex.xy + vec2(1.8 * pin.x, 1.15 + pin.y * (0.3 + 0.2 * sin(4.0 * TIME)));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(0.0, 0.0, 0.0, 1.0);
    vec2 size = 0.047 * min(viewport.x, viewport.y) / viewport.xy * gl_Position.w;
    // Over a tall thing at the back, it slides down to stay in the picture.
    gl_Position.y -= clamp(gl_Position.y + 2.65 * size.y - gl_Position.w, 0.0, 4.0 * size.y);
    gl_Position.xy += corner * size;
}
