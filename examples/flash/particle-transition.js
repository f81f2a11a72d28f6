// The particle transition as it was done in Flash: every visible pixel is an object, plotted with
// setPixel32. They fly apart, slow to a standstill, and travel to their places in the second image.
import { BevelFilter, BitmapData, Matrix, Pixel32, Point } from 'blitfx';
import { GradientType, Shape } from 'blitfx/stage';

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

/** Returns a picture of a bevelled emblem. `drawOutline` draws it around (0, 0). */
function makeEmblem(colors, drawOutline) {
  const emblem = new Shape();
  const box = new Matrix();
  box.createGradientBox(150, 150, Math.PI / 3, -75, -75);
  emblem.graphics.beginGradientFill(GradientType.LINEAR, colors, [1, 1], [0, 255], box);
  drawOutline(emblem.graphics);
  emblem.graphics.endFill();
  emblem.filters = [new BevelFilter(3, 45, 0xffffff, 0.8, 0x000000, 0.6, 5, 5, 1, 2)];

  const image = new BitmapData(480, 270, true, 0);
  image.draw(emblem, new Matrix(1, 0, 0, 1, 240, 135));
  return image;
}

function drawStar(graphics) {
  graphics.moveTo(0, -85);
  for (let corner = 1; corner <= 10; corner++) {
    const { x, y } = Point.polar(corner % 2 ? 38 : 85, Math.PI * (corner / 5 - 0.5));
    graphics.lineTo(x, y);
  }
}

function drawBadge(graphics) {
  graphics.drawRoundRect(-70, -70, 140, 140, 56);
  graphics.drawEllipse(-45, -28, 90, 56);
  graphics.drawCircle(0, 0, 17);
}

/** A star and a badge turn into each other, and each rests for half a second. */
export default class ParticleTransition {
  screen = new BitmapData(480, 270, false);
  layer = new BitmapData(480, 270, true, 0);
  images = [
    makeEmblem([0xffe259, 0xff5e3a], drawStar),
    makeEmblem([0x43e8d8, 0x4a4cff], drawBadge),
  ];
  frame = 0;

  onEnterFrame() {
    const { screen, images } = this;
    const age = this.frame++ % 75;
    if (age === 0) {
      this.particles = explode(images[0], images[1]);
      images.reverse();
    }
    screen.fillRect(screen.rect, 0x0a0c16);
    this.layer.fillRect(screen.rect, 0);
    plot(this.layer, this.particles, Math.max(0, age - 14) / 60);
    screen.draw(this.layer);
  }
}
