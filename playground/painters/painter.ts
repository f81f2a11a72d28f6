import type {
  Afterimage,
  ColorTransform,
  Crt,
  MatrixLike,
  Morph,
  Pixels,
  ResidualOptions,
} from 'blitfx';

export interface Smear<Image> {
  step(): void;
  stamp(image: Image, matrix: MatrixLike, color?: ColorTransform): void;
  clear(): void;
  draw(): void;
}

/**
 * Draws on a canvas with the CPU or the GPU, so that each scene is written once.
 * It owns everything that it makes.
 */
export interface ScenePainter<Image = unknown> {
  upload(pixels: Pixels): Image;
  draw(image: Image, matrix?: MatrixLike, style?: { alpha?: number; smoothing?: boolean }): void;
  /** Draws pixels that are not worth keeping, such as a frame of a video. */
  drawOnce(pixels: Pixels, matrix: MatrixLike): void;
  /** With a 0xRRGGBB colour, or with nothing. */
  fill(color?: number): void;
  afterimage(trail: Afterimage<Image>): (seconds: number) => void;
  residual(options: ResidualOptions): Smear<Image>;
  crt(crt: Crt): (picture: Pixels, seconds: number) => void;
  morph(morph: Morph): (progress: number, matrix: MatrixLike) => void;
  /** Puts what was drawn on the canvas. */
  present(): void;
  /** Returns once all drawing is really done, so that it can be timed. */
  finish(): void;
  dispose(): void;
}

export class Disposables {
  readonly #all: { dispose(): void }[] = [];

  own<Thing extends { dispose(): void }>(thing: Thing): Thing {
    this.#all.push(thing);
    return thing;
  }

  dispose(): void {
    for (const thing of this.#all.splice(0)) thing.dispose();
  }
}
