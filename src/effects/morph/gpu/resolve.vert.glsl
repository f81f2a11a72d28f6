#include "./region.glsl"
