import type { Size } from '../../index.js';
import { BitmapData, Crt, type CrtOptions, drawCrt, type Pixels } from '../../index.js';
import { type Background, Canvas } from '../canvas.js';
import type { FramePainter } from '../scene.js';

export interface CrtSetup {
  options: CrtOptions;
  /** The first picture, which a cue need not carry. A still has no other. */
  first: Pixels;
  isStill: boolean;
  screenSize: Size;
  /** The picture that the screen is centred in, if it is another. */
  letterboxSize?: Size;
  background: Background;
  /** Whether the pictures are taken to cover the background. */
  isSolid: boolean;
}

export interface CrtCue {
  seconds: number;
  pixels?: Pixels;
}

/** The picture that the tube shows. The background goes in first, so that it has scanlines too. */
function signalOf(pixels: Pixels, { background, isSolid }: CrtSetup): BitmapData {
  const art = BitmapData.fromPixels(pixels);
  if (isSolid || background === 'transparent') return art;
  const { bitmap } = new Canvas(pixels, background);
  bitmap.draw(art);
  art.dispose();
  return bitmap;
}

export function crtPainter(setup: CrtSetup): FramePainter<CrtCue> {
  const { options, first, screenSize, letterboxSize, background } = setup;
  const crt = new Crt(options);
  const screen = new Canvas(screenSize, background).bitmap;
  const letterbox = letterboxSize && new Canvas(letterboxSize, background);
  let shown: { pixels: Pixels; signal: BitmapData } | undefined;
  return {
    size: letterboxSize ?? screenSize,
    recipe: { effect: 'crt', setup },
    paint({ seconds, pixels = first }) {
      if (shown?.pixels !== pixels) {
        shown?.signal.dispose();
        shown = { pixels, signal: signalOf(pixels, setup) };
      }
      drawCrt(screen, shown.signal, crt, seconds);
      letterbox?.cleared().draw(screen, letterbox.centring(screen));
      return letterbox?.bitmap ?? screen;
    },
  };
}
