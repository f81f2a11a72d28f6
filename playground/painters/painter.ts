import type {
  Afterimage,
  ColorTransform,
  Crt,
  MatrixLike,
  Morph,
  Pixels,
  ResidualOptions,
  Size,
} from 'blitfx';

/** A residual surface on the CPU or the GPU. */
export interface ResidualLayer<Image> {
  step(): void;
  /** The image must not be released before the next `draw`. */
  stamp(image: Image, matrix: MatrixLike, color?: ColorTransform): void;
  clear(): void;
  draw(): void;
}

/**
 * Draws on a canvas with the CPU or the GPU, so that each scene is written only once. A painter
 * owns the images and renderers that it creates, and `dispose` frees them all.
 */
export interface ScenePainter<Image = unknown> {
  upload(pixels: Pixels): Image;
  draw(image: Image, matrix?: MatrixLike, style?: { alpha?: number; smoothing?: boolean }): void;
  /** Frees an image early, such as a frame of a video. */
  release(image: Image): void;
  /** Fills the canvas with a 0xRRGGBB colour, or clears it to transparent if none is given. */
  fill(color?: number): void;
  afterimage(trail: Afterimage<Image>): (seconds: number) => void;
  residual(options: ResidualOptions): ResidualLayer<Image>;
  /** The screen takes the middle of the canvas, at `size`. */
  crt(crt: Crt, size: Size): (picture: Pixels, seconds: number) => void;
  morph(morph: Morph): (progress: number, matrix: MatrixLike) => void;
  /** Puts what was drawn on the canvas. */
  present(): void;
  /** Returns a copy of what was drawn. */
  readPixels(): Pixels;
  /** Blocks until all drawing has finished, so that a frame can be timed. */
  finish(): void;
  dispose(): void;
}

/** Collects resources so that they can be disposed of together. */
export class Disposables {
  readonly #resources = new Set<{ dispose(): void }>();

  own<Resource extends { dispose(): void }>(resource: Resource): Resource {
    this.#resources.add(resource);
    return resource;
  }

  release(resource: { dispose(): void }): void {
    if (this.#resources.delete(resource)) resource.dispose();
  }

  dispose(): void {
    for (const resource of this.#resources) this.release(resource);
  }
}
