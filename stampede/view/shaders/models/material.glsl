// The surface of a scene's own model. render/models/own.py fills it in.
#include "colour.glsl"
#include "guards.glsl"

uniform sampler2D colour_map;
uniform sampler2D glow_map;
uniform sampler2D normal_map;
uniform sampler2D occlusion_map;
uniform sampler2D metal_map;
uniform sampler2D specular_map;
uniform sampler2D sheen_map;
uniform sampler2D transmission_map;
// Two for each map: its matrix, then its offset, its set of coordinates, and 1 if it is there at all.
uniform vec4 map_layouts[16];
uniform vec4 own_glow;      // Linear light, then the gloss.
uniform vec4 own_specular;  // A linear colour, then the share of metal.
uniform vec4 own_sheen;     // A linear colour, then the share of glass.
uniform vec4 own_relief;    // The strength of the normal map and of the occlusion map, then 1 if it is unlit.
uniform vec2 coverage;      // Less alpha than the first is a hole. The second is 1 if alpha blends.
uniform vec4 alphas;        // The range that this pass draws.

in vec4 v_colour;
in vec2 v_uv;
in vec2 v_second_uv;

const int COLOUR_MAP = 0, GLOW_MAP = 1, NORMAL_MAP = 2, OCCLUSION_MAP = 3;
const int METAL_MAP = 4, SPECULAR_MAP = 5, SHEEN_MAP = 6, TRANSMISSION_MAP = 7;

#define HAS(map) (map_layouts[2 * map + 1].w > 0.5)
#define UNLIT (own_relief.z > 0.5)

struct Material {
    vec3 albedo;
    float alpha;
    vec3 glow;
    vec3 sheen;
    float gloss;
    float metal;
    float clear;  // The share of what is behind it that shows through, as glass.
    float open;   // The share of the light that reaches into it.
};

vec2 map_uv(int map) {
    vec4 matrix = map_layouts[2 * map], rest = map_layouts[2 * map + 1];
    return mat2(matrix.xy, matrix.zw) * mix(v_uv, v_second_uv, rest.z) + rest.xy;
}

vec4 texel(sampler2D picture, int map) {
    if (!HAS(map)) return vec4(1.0);
    return texture(picture, map_uv(map));
}

float brightest(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

Material material() {
    Material surface;
    vec4 colour = texel(colour_map, COLOUR_MAP), paint = clamp(v_colour, 0.0, 1.0);
    vec4 metal = texel(metal_map, METAL_MAP), specular = texel(specular_map, SPECULAR_MAP);
    vec3 diffuse = paint.rgb * to_linear(colour.rgb);
    // Anything mirrors 4%. What a specular-gloss material mirrors beyond that is the colour of its metal.
    vec3 mirrored = max(own_specular.rgb * to_linear(specular.rgb) - 0.04, 0.0) * max(1.0 - brightest(diffuse), 0.0);
    surface.albedo = diffuse + mirrored;
    surface.alpha = paint.a * colour.a;
    surface.glow = own_glow.rgb * to_linear(texel(glow_map, GLOW_MAP).rgb);
    surface.sheen = own_sheen.rgb * to_linear(texel(sheen_map, SHEEN_MAP).rgb);
    surface.gloss = (1.0 - (1.0 - own_glow.a) * metal.g) * specular.a;
    surface.metal = own_specular.a * metal.b + brightest(mirrored) / max(brightest(surface.albedo), 1e-4);
    // Glass is only blended, so the more it is tinted or frosted, the more of itself it must show.
    float pale = min(diffuse.r, min(diffuse.g, diffuse.b));
    surface.clear = own_sheen.a * texel(transmission_map, TRANSMISSION_MAP).r * (1.0 - surface.metal);
    surface.clear *= (0.55 + 0.33 * pale) * (0.7 + 0.3 * surface.gloss);
    surface.open = mix(1.0, texel(occlusion_map, OCCLUSION_MAP).r, own_relief.y);
    return surface;
}

// Files may give any normals, or none, so the facet's own stands in and says which side is seen.
vec3 seen_normal(vec3 position, vec3 given) {
    vec3 right = dFdx(position), up = dFdy(position), facet = cross(right, up);
    vec3 normal = dot(given, given) > 1e-12 ? given : facet + vec3(0.0, 0.0, 1e-18);
    float side = dot(normal, facet) < 0.0 ? -1.0 : 1.0;
    normal = normalize(side * normal);
    if (!HAS(NORMAL_MAP)) return normal;
    // The map's axes are the ways in which its coordinates grow. Its green points up the picture.
    vec2 uv = map_uv(NORMAL_MAP), uv_right = dFdx(uv), uv_up = dFdy(uv);
    vec3 a = cross(up, normal), b = cross(normal, right), bump = 2.0 * texture(normal_map, uv).rgb - 1.0;
    vec3 tilt = bump.x * unit(a * uv_right.x + b * uv_up.x) - bump.y * unit(a * uv_right.y + b * uv_up.y);
    return unit(side * own_relief.x * tilt + max(bump.z, 0.05) * normal);
}

// Call it last: what is discarded has no derivatives for its neighbours.
float cover(Material surface) {
    if (surface.alpha < coverage.x) discard;
    return mix(1.0, surface.alpha, coverage.y) * (1.0 - surface.clear);
}

float cover_in_pass(Material surface) {
    float alpha = cover(surface);
    if (alpha < alphas.x || alpha >= alphas.y) discard;
    return alpha;
}
