import { flag, paint, speckle } from '../support/pictures.js';

/** The flag, touching a loud border that would show if a frame bled. */
function atlas() {
  const frame = flag(24, 18);
  return paint(40, 30, (x, y) => {
    if (x < 9 || x >= 33 || y < 5 || y >= 23) return [0, 255, 0, 255];
    const at = ((y - 5) * 24 + x - 9) * 4;
    return frame.data.slice(at, at + 4);
  });
}

/** The page has these as `art`. */
export const ART = {
  flag: flag(24, 18),
  banner: flag(48, 36),
  atlas: atlas(),
  dot: paint(4, 4, () => [255, 160, 40, 255]),
  clear: paint(4, 4, () => [0, 0, 0, 0]),
  speckle: speckle(20, 14, 3),
  noise: speckle(48, 32, 3, true),
  photo: paint(34, 40, (x, y) => [x * 5, y * 4, (x * y) % 256, 255]),
  ring: paint(40, 40, (x, y) => [
    250 - 5 * x,
    6 * y,
    220,
    900 - 150 * Math.abs(Math.hypot(x - 19.5, y - 19.5) - 13),
  ]),
  /** Opaque, and as large as a scene. */
  screen: paint(128, 80, (x, y) =>
    ((x >> 3) + (y >> 3)) % 3 ? [2 * x, 3 * y, 200 - x, 255] : [255, 240, 90, 255],
  ),
  sunset: paint(80, 60, (x, y) =>
    (x - 28) ** 2 + (y - 22) ** 2 < 150
      ? [255, 230, 120, 255]
      : [x * 3, 30 + y * 2, (x >> 3) % 2 ? 200 : 70, 255],
  ),
};
