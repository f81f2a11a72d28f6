export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/**
 * Returns the length of a vector. It avoids `Math.hypot`, whose result differs between JavaScript
 * engines.
 */
export function vectorLength(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Rises smoothly from 0 at `low` to 1 at `high`. */
export function smoothstep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/**
 * Returns the sine of an angle in turns (1 turn is 360°), accurate to 1e-13. JavaScript engines
 * differ in the last bit of `Math.sin`. This Taylor series uses only arithmetic on which they must
 * agree, so every machine draws the same frame.
 */
export function sinTurns(turns: number): number {
  const centred = turns - Math.round(turns);
  const folded = Math.abs(centred) > 0.25 ? Math.sign(centred) * 0.5 - centred : centred;
  const angle = folded * 2 * Math.PI;
  let series = 1;
  for (let n = 16; n > 0; n -= 2) series = 1 - (series * angle * angle) / (n * (n + 1));
  return angle * series;
}

export function cosTurns(turns: number): number {
  return sinTurns(turns + 0.25);
}
