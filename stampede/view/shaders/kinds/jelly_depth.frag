// For the pass that writes only depth.
out vec4 pixel;

void main() {
    pixel = vec4(0.0);
}
