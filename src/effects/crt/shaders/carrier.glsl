// The colour subcarrier turns a quarter at each sample, at each row and at each frame.
uniform float uCarrierPhase;

// Its cosine and its sine.
vec2 carrierAt(vec2 cell) {
  float quarters = mod(cell.x + cell.y + uCarrierPhase, 4.0);
  return vec2(abs(quarters - 2.0) - 1.0, 1.0 - abs(quarters - 1.0));
}
