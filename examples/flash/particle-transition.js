// The particle transition as it was done in Flash: every visible pixel is an object, plotted with
// setPixel32. They fly apart, slow to a standstill, and travel to their places in the second image.
import { BitmapData, Pixel32, Point } from 'blitfx';

function visiblePixels(image) {
  const pixels = [];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const color = image.getPixel32(x, y);
      if (!Pixel32.isTransparent(color)) pixels.push({ at: new Point(x, y), color });
    }
  }
  return pixels;
}

/** Pairs the pixels in row order. The image that has fewer repeats some. */
export function explode(first, second, reach = 90) {
  const [starts, ends] = [first, second].map(visiblePixels);
  const count = Math.max(starts.length, ends.length);
  return Array.from({ length: count }, (_, i) => {
    const [from, to] = [starts, ends].map((all) => all[Math.floor((i * all.length) / count)]);
    const flight = Point.polar(reach * Math.random(), 2 * Math.PI * Math.random());
    return { from, to, rest: from.at.add(flight) };
  });
}

function mixColors(from, to, amount) {
  const mix = (channel) => Math.round(channel(from) + (channel(to) - channel(from)) * amount);
  return (
    (mix(Pixel32.alpha) << 24) |
    (mix(Pixel32.red) << 16) |
    (mix(Pixel32.green) << 8) |
    mix(Pixel32.blue)
  );
}

/** `progress` runs from 0 to 1, with the standstill at 0.5. */
export function plot(screen, particles, progress) {
  const outward = 1 - (1 - Math.min(1, 2 * progress)) ** 3;
  const homeward = (1 - Math.cos(Math.PI * Math.max(0, 2 * progress - 1))) / 2;
  screen.lock();
  for (const { from, rest, to } of particles) {
    const { x, y } = Point.interpolate(to.at, Point.interpolate(rest, from.at, outward), homeward);
    screen.setPixel32(Math.round(x), Math.round(y), mixColors(from.color, to.color, homeward));
  }
  screen.unlock();
}

/** Clouds in two channels, cut to a shape that is given around the centre. */
function cutOut(channels, isInside) {
  const image = new BitmapData(480, 270);
  image.perlinNoise(50, 50, 3, channels, false, true, channels);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++)
      if (!isInside(x - 240, y - 135)) image.setPixel32(x, y, 0);
  }
  return image;
}

/** A ring that becomes a diamond. */
export function* frames() {
  const ring = cutOut(1 | 2, (x, y) => Math.abs(Math.hypot(x, y) - 55) < 18);
  const diamond = cutOut(2 | 4, (x, y) => Math.abs(x) + Math.abs(y) < 80);
  const particles = explode(ring, diamond);
  const screen = new BitmapData(480, 270, false);
  for (let frame = 0; frame <= 60; frame++) {
    screen.fillRect(screen.rect, 0x0a0c16);
    plot(screen, particles, frame / 60);
    yield screen;
  }
}
