// Shows the anti-aliased picture, with a little more contrast and darker corners.
uniform sampler2D picture;
in vec2 v_screen;
out vec4 pixel;

void main() {
    float outwards = 0.5 * dot(v_screen, v_screen);
    vec3 shade = 1.0 - outwards * outwards * vec3(0.14, 0.17, 0.17);
    vec3 colour = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb * shade;
    pixel = vec4(mix(colour, smoothstep(0.0, 1.0, colour), 0.16), 1.0);
}
