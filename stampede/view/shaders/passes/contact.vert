// A patch in the shadow map, a little wider than an object's base. It fades as the object rises.
#include "sun.glsl"

uniform mat4 p3d_ModelMatrix;
uniform vec2 contact;  // Its strength, and how round it is.

in vec4 p3d_Vertex;
out vec2 v_offset;
flat out vec3 v_base;  // Half its sides, and the strength.

void main() {
    vec2 half_sides = vec2(length(p3d_ModelMatrix[0].xyz), length(p3d_ModelMatrix[1].xyz));
    v_offset = p3d_Vertex.xy * (half_sides + 0.45 * min(half_sides.x, half_sides.y) + 0.006);
    vec3 position = (p3d_ModelMatrix * vec4(v_offset / max(half_sides, 1e-9), 0.0, 1.0)).xyz;
    v_base = vec3(half_sides, contact.x / (1.0 + 60.0 * max(position.z, 0.0)));
    gl_Position = vec4(2.0 * shadow_uv(position.xy) - 1.0, 0.0, 1.0);
}
