uniform sampler2D picture;

in vec2 v_uv;
out vec4 pixel;

void main() {
    pixel = texture(picture, v_uv, -0.5);
}
