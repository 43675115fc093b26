in vec4 v_shown;
out vec4 pixel;

void main() {
    pixel = v_shown;
}
