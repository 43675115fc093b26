#include "sun.glsl"
#ifdef CUT_OUT
#include "material.glsl"
#endif

in float v_height;
out vec4 pixel;

void main() {
#ifdef CUT_OUT
    if (cover(material()) < 0.5) discard;
#endif
    pixel = vec4(1.0, v_height / SOFTEST_HEIGHT, 0.0, 1.0);
}
