#include "./tube-vertex.glsl"

void main() {
  placeTube();
}
