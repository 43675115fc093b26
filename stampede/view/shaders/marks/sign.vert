// A corner of a sign or of a route, so many pixels from its point: see marks/signs.py.
#include "sun.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;  // The offset, in pixels of a picture 720 high, and how much it throbs.
in vec4 p3d_Color;
in vec4 p3d_MultiTexCoord0;
out vec4 v_colour;
out vec4 v_uv;

void main() {
    float pixels = min(viewport.y, 0.75 * viewport.x) / 720.0;
    vec2 offset = pixels * p3d_Normal.xy * (1.0 + p3d_Normal.z * abs(sin(6.283 * TIME)));
    v_colour = p3d_Color;
    v_uv = p3d_MultiTexCoord0;
#ifdef UPRIGHT
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    // It grows a little as the camera comes near.
    offset *= clamp(0.0024 / (viewport.z * pixels * max(gl_Position.w, 1e-3)), 1.0, 1.6);
    gl_Position.xy += 2.0 * offset / viewport.xy * gl_Position.w;
#else
    // From close by it keeps its size on the desk, as the beans on it do.
    offset *= max(viewport.z * distance(EYE, p3d_Vertex.xyz), 0.0017 / pixels);
    gl_Position = p3d_ModelViewProjectionMatrix * (p3d_Vertex + vec4(offset, 0.0, 0.0));
#endif
}
