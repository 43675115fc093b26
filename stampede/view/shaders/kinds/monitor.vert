// The blob screen's glass, with the picture's coordinates laid over it.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 corners;  // X and Z of its top left, then of its bottom right.

in vec4 p3d_Vertex;
out vec2 v_uv;

void main() {
    v_uv = (p3d_Vertex.xz - corners.xy) / (corners.zw - corners.xy);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
