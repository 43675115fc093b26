// A cloth that hangs from the table's edge.
uniform sampler2D picture;

in vec4 v_shown;
in vec2 v_uv;
out vec4 pixel;

void main() {
    pixel = vec4(texture(picture, v_uv).rgb * v_shown.rgb, 1.0);
}
