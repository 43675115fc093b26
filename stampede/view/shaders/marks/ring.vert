uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;

in vec4 p3d_Vertex;
out vec2 v_ring;  // The ring is the unit circle.
out vec2 v_place;

void main() {
    vec4 corner = vec4(1.03 * p3d_Vertex.xy, 0.0, 1.0);
    v_ring = corner.xy;
    v_place = (p3d_ModelMatrix * corner).xy;
    gl_Position = p3d_ModelViewProjectionMatrix * corner;
}
