// A model with no texture, lit at its vertices. In software, each small triangle costs a whole
// block of fragments, so low quality leaves the fragment shader nothing to do.
#include "lighting.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelMatrixInverseTranspose;
uniform vec4 tint;
uniform float emission;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
out vec4 v_shown;

void main() {
    vec3 position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    vec3 normal = unit(mat3(p3d_ModelMatrixInverseTranspose) * p3d_Normal);
    vec4 paint = p3d_Color * tint;
    // A sharp highlight would slip between the vertices, and flash when it met one.
    v_shown = finish(lit(paint.rgb, position, normal, QUALITY == LOW ? min(paint.a, 0.45) : paint.a) + emission * paint.rgb, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
