in vec4 v_colour;
noperspective in float v_across;
flat in float v_half_width;
out vec4 pixel;

void main() {
    pixel = vec4(v_colour.rgb, v_colour.a * clamp(v_half_width + 0.5 - abs(v_across), 0.0, 1.0));
}
