// The room and the desk as they were last drawn: see render/backdrop.py.
uniform sampler2D picture;
in vec2 v_screen;
out vec4 pixel;

void main() {
    pixel = texture(picture, 0.5 + 0.5 * v_screen);  // In software this is quicker than texelFetch.
}
