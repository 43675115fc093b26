// Built-ins, kept within the arguments for which GLSL defines them. Drivers differ outside those.

// `normalize`, for a vector that may be zero, as a mesh's normal or a sum of directions can.
vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

// `fwidth`, never zero: safe to divide by, and to part the edges of a `smoothstep`.
#define PIXEL_WIDTH(value) max(fwidth(value), 1e-6)
