import type {
  Afterimage,
  ColorTransform,
  Crt,
  MatrixLike,
  Morph,
  Pixels,
  ResidualOptions,
} from 'blitfx';

/** A residual surface on the CPU or the GPU. */
export interface ResidualLayer<Image> {
  step(): void;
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
  /** Draws pixels without keeping an upload of them, which suits the frames of a video. */
  drawOnce(pixels: Pixels, matrix: MatrixLike): void;
  /** Fills the canvas with a 0xRRGGBB colour, or clears it to transparent if none is given. */
  fill(color?: number): void;
  afterimage(trail: Afterimage<Image>): (seconds: number) => void;
  residual(options: ResidualOptions): ResidualLayer<Image>;
  crt(crt: Crt): (picture: Pixels, seconds: number) => void;
  morph(morph: Morph): (progress: number, matrix: MatrixLike) => void;
  /** Puts what was drawn on the canvas. */
  present(): void;
  /** Blocks until all drawing has finished, so that a frame can be timed. */
  finish(): void;
  dispose(): void;
}

/** Collects resources so that they can be disposed of together. */
export class Disposables {
  readonly #resources: { dispose(): void }[] = [];

  own<Resource extends { dispose(): void }>(resource: Resource): Resource {
    this.#resources.push(resource);
    return resource;
  }

  dispose(): void {
    for (const resource of this.#resources.splice(0)) resource.dispose();
  }
}
