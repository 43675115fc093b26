in vec4 p3d_Vertex;
out vec2 v_screen;

void main() {
    v_screen = p3d_Vertex.xy;
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
}
