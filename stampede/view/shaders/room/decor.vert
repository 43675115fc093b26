// What stands or hangs round the table. It takes no shadows, and is lit at its vertices.
#include "lighting.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelMatrixInverseTranspose;
uniform float emission;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;
out vec4 v_shown;
out vec2 v_uv;

void main() {
    vec3 position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    vec3 normal = unit(mat3(p3d_ModelMatrixInverseTranspose) * p3d_Normal);
    vec3 light = shaded(p3d_Color.rgb, position, normal, min(p3d_Color.a, 0.45), 0.62);
    // It stands back a little, so as not to be taken for something to play with.
    float away = off_table(position);
    float dim = room_light(away) * DAYLIGHT * (1.0 - min(2.0 * away, 0.16));
    v_shown = vec4(to_screen(mix(light * dim * dim, 1.5 * p3d_Color.rgb, emission)), 1.0);
    v_uv = p3d_MultiTexCoord0;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
