// What the screen saver's liquid and wax share. Colours are sRGB, and the tank is 1 high.
uniform sampler2D light;  // An eighth of the density; a halo; and the halo times its temperature.
uniform vec4 viewport;
uniform vec3 liquid_top;
uniform vec3 liquid_floor;
uniform vec3 cool_wax;
uniform vec3 hot_wax;

in vec3 v_position;
out vec4 pixel;

vec3 light_at(vec2 offset) {
    vec2 place = v_position.xz + offset;
    return textureLod(light, vec2(place.x * viewport.y / viewport.x + 0.5, place.y), 0.0).rgb;
}

// Less than one level of noise, which hides the steps of a slow gradient.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.569840))) - 0.5) / 255.0;
}
