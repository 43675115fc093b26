// Any rigid mesh. A colour's fourth part is its gloss.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelMatrixInverseTranspose;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec4 p3d_MultiTexCoord0;

out vec3 v_position;
out vec3 v_normal;
out vec4 v_colour;
out vec2 v_uv;
out vec2 v_second_uv;

void main() {
    v_position = (p3d_ModelMatrix * p3d_Vertex).xyz;
    v_normal = mat3(p3d_ModelMatrixInverseTranspose) * p3d_Normal;
    v_colour = p3d_Color;
    v_uv = p3d_MultiTexCoord0.xy;
    v_second_uv = p3d_MultiTexCoord0.zw;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
