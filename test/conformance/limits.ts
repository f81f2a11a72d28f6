// How far a host's picture may be from the CPU's. `expectCloseToCpu` defines the fields.

export const EXACT = { mean: 0, within: 0, outliers: 0 };
/** Eight-bit blending rounds differently, but no pixel is out of place. */
export const ROUNDING = { mean: 1, within: 4, outliers: 0 };
/** A GPU snaps corners to a part of a pixel, so a turned or scaled edge may fall the other way. */
export const RESAMPLED = { mean: 1, within: 4 };

/** Leaves a 0xRRGGBB background out of the measure, if there is one. */
export function over(background, limits) {
  if (!background) return limits;
  return {
    ...limits,
    background: [...[16, 8, 0].map((shift) => (background >> shift) & 255), 255],
  };
}

export const isBlank = ({ data }) => data.every((level) => level === 0);
