// Reads textures and containers back from the GPU, as the straight pixels that a `Morph` is made of.
import type { Renderer, WebGPURenderer } from 'pixi.js';
import {
  type Affine,
  concatAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  scaleBefore,
} from '../../core/math/affine.js';
import { type Box, cutToView, mapBox, pixelsOf, uniteBoxes, viewBox } from '../../core/math/box.js';
import { checkLimit, type Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import { straighten } from '../../core/math/straighten.js';
import { refuse } from '../../core/options/check.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import { checkFits } from '../../gpu/check-fits.js';
import { checkAlive, maxTextureSide, type StagedApp } from './app.js';
import { Container, Matrix, RenderTexture, Sprite, Texture } from './engine.js';
import { boxesOf } from './measure.js';
import { paintObject } from './paint.js';
import { canvasOf } from './versions.js';

/** What a morph starts from or turns into. It is read once, when the morph is made. */
export type MorphImage = Texture | Container;

interface ReadImage extends Pixels {
  /** A container's top left in its parent, in the pixels read. A texture has no place. */
  readonly at?: PointLike;
}

/** Checks an image, and gives the pixels to a unit that hold all of it that the screen can show. */
function densityOf(subject: string, renderer: Renderer, image: MorphImage): number {
  if (!(image instanceof Texture || image instanceof Container)) {
    refuse(subject, 'a Texture or a Container (await Assets.load for a file)', image);
  }
  checkAlive(subject, image);
  return image instanceof Texture ? image.source.resolution : renderer.resolution;
}

function readStraight(renderer: Renderer, texture: Texture): Uint8ClampedArray {
  if (renderer.name === 'webgpu') {
    const { width, height } = texture;
    const context = new OffscreenCanvas(width, height).getContext(
      '2d',
    ) as OffscreenCanvasRenderingContext2D;
    context.drawImage(canvasOf(renderer as WebGPURenderer, texture), 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }
  return straighten(renderer.extract.pixels(texture).pixels);
}

/** Draws an object by `matrix`, even if it is hidden, and reads the whole pixels of `box`. */
function readBox(
  renderer: Renderer,
  object: Container,
  matrix: Affine,
  box: Box,
): Required<ReadImage> {
  const { left: x, top: y, right, bottom } = pixelsOf(box);
  const [width, height] = [right - x, bottom - y];
  if (!(width > 0 && height > 0))
    return { width: 0, height: 0, data: new Uint8ClampedArray(), at: { x: 0, y: 0 } };
  checkLimit("A morph's image", width, height);
  checkFits("A morph's image", { width, height }, maxTextureSide(renderer));
  matrix.tx -= x;
  matrix.ty -= y;

  const { antialias } = renderer.view;
  const target = RenderTexture.create({ width, height, resolution: 1, antialias });
  const { visible } = object;
  try {
    object.visible = true;
    paintObject(renderer, object, matrix, target);
    return { width, height, data: readStraight(renderer, target), at: { x, y } };
  } finally {
    object.visible = visible;
    target.destroy(true);
  }
}

/** Its children, in its own coordinates. What it does to them, it will do to a morph among them. */
function readStage(renderer: Renderer, stage: Container, density: number, view: Box): ReadImage {
  const { filters, alpha, tint, mask } = stage;
  Object.assign(stage, { filters: null, alpha: 1, tint: 0xffffff, mask: null });
  try {
    return readPlaced(renderer, stage, IDENTITY, density, view);
  } finally {
    Object.assign(stage, { filters, alpha, tint, mask });
  }
}

function readPlaced(
  renderer: Renderer,
  object: Container,
  placement: MatrixLike,
  density: number,
  view: Box,
): Required<ReadImage> {
  const toPixels = scaleBefore(createAffine(), density, IDENTITY);
  const box = cutToView(uniteBoxes(boxesOf(object, placement, view)), view);
  const matrix = concatAffine(createAffine(), placement, toPixels);
  return readBox(renderer, object, matrix, mapBox(box, toPixels));
}

/** A container as it stands in its parent. `home` stands for the parent of one that has none. */
export function readObject(
  renderer: Renderer,
  object: Container,
  density: number,
  home = object.parent,
): Required<ReadImage> {
  object.updateLocalTransform();
  return readPlaced(
    renderer,
    object,
    object.localTransform,
    density,
    viewIn(renderer, object.parent ?? home),
  );
}

/** The screen, in a container's coordinates. */
function viewIn({ screen }: Renderer, container: Container | null): Box {
  return viewBox(screen, container?.getGlobalTransform(new Matrix()) ?? IDENTITY);
}

/** A whole frame. Read directly, it would lose its trim and its turn. */
export function readTexture(renderer: Renderer, texture: Texture, density: number): Pixels {
  const sprite = new Sprite({ texture, anchor: 0 });
  const matrix = scaleBefore(createAffine(), density, IDENTITY);
  const { width, height, data } = readBox(renderer, sprite, matrix, mapBox(sprite.bounds, matrix));
  sprite.destroy();
  return { width, height, data };
}

/** Reads them all at the density of the densest. */
export function readImages(
  { renderer, stage }: StagedApp,
  given: readonly MorphImage[],
): MorphImages {
  const density = Math.max(
    ...given.map((image, i) => densityOf(i ? 'to' : 'from', renderer, image)),
  );
  const home = (given[0] instanceof Container && given[0].parent) || stage;
  const images = given.map((image): ReadImage => {
    if (image instanceof Texture) return readTexture(renderer, image, density);
    if (image === stage) return readStage(renderer, stage, density, viewIn(renderer, stage));
    return readObject(renderer, image, density, home);
  });
  return { images, density, places: { fromAt: images[0].at, toAt: images.at(-1)?.at } };
}
