// The pictures that rows work on, and the forms that each contender needs them in.
import { BitmapData } from 'blitfx';

export const WIDTH = 1920;
export const HEIGHT = 1080;

function paint(width, height, alphaAt, phase) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      data[at] = 128 + 120 * Math.sin(x / 23 + phase);
      data[at + 1] = 128 + 120 * Math.sin(y / 17 + x / 90 + phase);
      data[at + 2] = 128 + 120 * Math.sin((x + y) / 41 - phase);
      data[at + 3] = alphaAt(x, y);
    }
  }
  return { width, height, data };
}

export const opaque = (width = WIDTH, height = HEIGHT, phase = 0) =>
  paint(width, height, () => 255, phase);

/** No pixel is opaque or clear, so that no fast path applies. */
export const translucent = (width = WIDTH, height = HEIGHT, phase = 1) =>
  paint(width, height, (x, y) => 150 + 100 * Math.sin(x / 7 + y / 11), phase);

/** A solid oval with a soft edge. */
export const blob = (width, height) =>
  paint(
    width,
    height,
    (x, y) => 1000 * (1 - Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1)),
    2,
  );

/** Makes bitmaps and canvases for one row, and frees them after it. */
export class Studio {
  #owned = [];

  constructor(createCanvas) {
    this.createCanvas = createCanvas;
  }

  own(disposable) {
    this.#owned.push(disposable);
    return disposable;
  }

  bitmap(pixels) {
    return this.own(BitmapData.fromPixels(pixels));
  }

  /** An opaque black bitmap, as a game's frame is. */
  screen(width = WIDTH, height = HEIGHT) {
    return this.own(new BitmapData(width, height, false, 0));
  }

  /** A software Canvas 2D context that holds `pixels`, or opaque black. */
  context(pixels = { width: WIDTH, height: HEIGHT }) {
    const { width, height, data } = pixels;
    const context = this.createCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (data) {
      const image = context.createImageData(width, height);
      image.data.set(data);
      context.putImageData(image, 0, 0);
    } else {
      context.fillRect(0, 0, width, height);
    }
    return context;
  }

  dispose() {
    for (const owned of this.#owned.splice(0)) owned.dispose();
  }
}

export const onBitmap = (bitmap, run) => ({ run, picture: () => bitmap.toPixels().data });

export const onArray = (words, run) => ({ run, picture: () => new Uint8Array(words.buffer) });

/** Skia puts drawing off until pixels are asked for, so each run reads one. */
export function onSkia(context, draw) {
  const { width, height } = context.canvas;
  return {
    run() {
      draw();
      context.getImageData(0, 0, 1, 1);
    },
    picture: () => context.getImageData(0, 0, width, height).data,
  };
}

/** The physical limit: one frame moved through memory. */
export function frameCopy() {
  const from = new Uint8Array(opaque().data.buffer);
  const to = new Uint8Array(from.length);
  return { run: () => to.set(from) };
}
