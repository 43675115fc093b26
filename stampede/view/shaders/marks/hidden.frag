// The part of a sugar cube that is behind something else, seen through that.
#include "guards.glsl"

in vec3 v_normal;
out vec4 pixel;

void main() {
    pixel = vec4(mix(vec3(0.72, 0.9, 0.9), vec3(1.0), abs(unit(v_normal).z)), 0.8);
}
