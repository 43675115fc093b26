// Flattens a mesh into the shadow map.
#include "sun.glsl"

uniform mat4 p3d_ModelMatrix;
in vec4 p3d_Vertex;
out float v_height;
#ifdef CUT_OUT
in vec4 p3d_Color;
in vec4 p3d_MultiTexCoord0;
out vec4 v_colour;
out vec2 v_uv;
out vec2 v_second_uv;
#endif

void main() {
    vec3 position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    v_height = position.z;
#ifdef CUT_OUT
    v_colour = p3d_Color;
    v_uv = p3d_MultiTexCoord0.xy;
    v_second_uv = p3d_MultiTexCoord0.zw;
#endif
    vec3 mapped = vec3(shadow_uv(landing(position)), 0.99 - position.z / TALLEST_CASTER);
    gl_Position = vec4(2.0 * mapped - 1.0, 1.0);
}
