#include "sun.glsl"

in float v_height;
out vec4 pixel;

void main() {
    pixel = vec4(1.0, v_height / SOFTEST_HEIGHT, 0.0, 1.0);
}
