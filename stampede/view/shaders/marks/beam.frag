// A spotlight's shaft and the pool that it makes. Its light is added to the picture.
uniform vec3 beam;

in vec2 v_uv;  // Its strength, and how far towards the pool's rim.
out vec4 pixel;

void main() {
    pixel = vec4(beam * v_uv.x * (1.0 - smoothstep(0.8, 1.0, v_uv.y)), 0.0);
}
