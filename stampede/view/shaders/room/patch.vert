// A square of light or shade in the decor.
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform float spread;  // How far its corners move out across the line of sight.

in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;
out vec2 v_ring;

void main() {
    v_ring = p3d_MultiTexCoord0;
    gl_Position = p3d_ProjectionMatrix * (p3d_ModelViewMatrix * p3d_Vertex + vec4(spread * v_ring, 0.0, 0.0));
}
