// The surface of a scene's own model. render/models/own.py fills it in.
#include "colour.glsl"

uniform sampler2D colour_map;
uniform sampler2D glow_map;
uniform vec4 own_glow;  // Linear light, then the gloss.
uniform vec2 coverage;  // Less alpha than the first is a hole. The second is 1 if alpha blends.

in vec4 v_colour;
in vec2 v_uv;
in vec2 v_glow_uv;

struct Material {
    vec3 albedo;
    float alpha;
    vec3 glow;
};

Material material() {
    vec4 texel = texture(colour_map, v_uv), paint = clamp(v_colour, 0.0, 1.0);
    vec3 glow = own_glow.rgb * to_linear(texture(glow_map, v_glow_uv).rgb);
    return Material(paint.rgb * to_linear(texel.rgb), paint.a * texel.a, glow);
}

// Files may give any normals, or none, so the facet's own stands in and says which side is seen.
vec3 seen_normal(vec3 position, vec3 given) {
    vec3 facet = cross(dFdx(position), dFdy(position));
    vec3 normal = dot(given, given) > 1e-12 ? given : facet + vec3(0.0, 0.0, 1e-18);
    return normalize(dot(normal, facet) < 0.0 ? -normal : normal);
}

// Call it last: what is discarded has no derivatives for its neighbours.
float cover(Material surface) {
    if (surface.alpha < coverage.x) discard;
    return mix(1.0, surface.alpha, coverage.y);
}
