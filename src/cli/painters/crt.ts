import type { Size } from '../../index.js';
import { BitmapData, Crt, type CrtOptions, drawCrt, type Pixels } from '../../index.js';
import { type Background, Canvas } from '../canvas.js';
import type { FramePainter } from '../scene.js';

export interface CrtSetup {
  options: CrtOptions;
  /** The input's first frame. It is shown if the parameters have no pixels, as for a still. */
  first: Pixels;
  screenSize: Size;
  /** The size of the output, if --size sets one. The screen is centred in the output. */
  letterboxSize?: Size;
  background: Background;
  /** Whether the frames are assumed to be opaque, so that no background is drawn behind them. */
  assumeOpaque: boolean;
}

export interface CrtParams {
  seconds: number;
  pixels?: Pixels;
}

/**
 * Creates the CRT effect's source bitmap. The art is drawn over the background first, so that the
 * background gets scanlines too.
 */
function createSignal(pixels: Pixels, { background, assumeOpaque }: CrtSetup): BitmapData {
  const art = BitmapData.fromPixels(pixels);
  if (assumeOpaque || background === 'transparent') return art;
  const { bitmap } = new Canvas(pixels, background);
  bitmap.draw(art);
  art.dispose();
  return bitmap;
}

export function createCrtPainter(setup: CrtSetup): FramePainter<CrtParams> {
  const { options, first, screenSize, letterboxSize, background } = setup;
  const crt = new Crt(options);
  const screen = new Canvas(screenSize, background).bitmap;
  const letterbox = letterboxSize && new Canvas(letterboxSize, background);
  let cached: { pixels: Pixels; signal: BitmapData } | undefined;
  return {
    size: letterboxSize ?? screenSize,
    descriptor: { effect: 'crt', setup },
    paint({ seconds, pixels = first }) {
      if (cached?.pixels !== pixels) {
        cached?.signal.dispose();
        cached = { pixels, signal: createSignal(pixels, setup) };
      }
      drawCrt(screen, cached.signal, crt, seconds);
      letterbox?.clear().draw(screen, letterbox.centringMatrix(screen));
      return letterbox?.bitmap ?? screen;
    },
  };
}
