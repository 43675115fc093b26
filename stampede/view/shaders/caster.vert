// Flattens a mesh into the shadow map.
#include "sun.glsl"

uniform mat4 p3d_ModelMatrix;
in vec4 p3d_Vertex;
out float v_height;

void main() {
    vec3 position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    v_height = position.z;
    vec3 mapped = vec3(shadow_uv(landing(position)), 0.99 - position.z / TALLEST_CASTER);
    gl_Position = vec4(2.0 * mapped - 1.0, 1.0);
}
