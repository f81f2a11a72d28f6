// Reads textures and containers back from the GPU, as the straight pixels that a `Morph` is made of.
import type { Matrix, Renderer } from 'pixi.js';
import { concatAffine, createAffine, setAffine } from '../../core/math/affine.js';
import { checkLimit, type Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import { straighten } from '../../core/math/straighten.js';
import { refuse } from '../../core/options/check.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import { checkFits } from '../../gpu/check-fits.js';
import { checkAlive, maxTextureSide } from './app.js';
import { Container, RenderTexture, Sprite, Texture } from './engine.js';
import { ObjectPainter } from './object-painter.js';

/** What a morph starts from or turns into. It is read once, when the morph is made. */
export type MorphImage = Texture | Container;

interface ReadImage extends Pixels {
  /** A container's top left in its parent, in the pixels read. A texture has no place. */
  readonly at?: PointLike;
}

/** Keeps an edge that is a rounding error past a pixel from adding a row. */
const SLACK = 1e-6;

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
    // `extract.pixels` does this too, but on a pooled canvas, which makes the browser complain.
    const { width, height } = texture;
    const context = new OffscreenCanvas(width, height).getContext(
      '2d',
    ) as OffscreenCanvasRenderingContext2D;
    context.drawImage(renderer.extract.canvas(texture) as HTMLCanvasElement, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }
  return straighten(renderer.extract.pixels(texture).pixels);
}

function readObject(renderer: Renderer, object: Container, density: number): Required<ReadImage> {
  object.updateLocalTransform();
  const matrix = setAffine(createAffine(), density, 0, 0, density, 0, 0);
  concatAffine(matrix, object.localTransform, matrix);
  const bounds = object.getLocalBounds().clone();
  bounds.applyMatrix(matrix as Matrix);
  bounds.pad(-SLACK).ceil();
  const { x, y, width, height } = bounds;
  if (!(width > 0 && height > 0))
    return { width: 0, height: 0, data: new Uint8ClampedArray(), at: { x: 0, y: 0 } };
  checkLimit("A morph's image", width, height);
  checkFits("A morph's image", bounds, maxTextureSide(renderer));
  matrix.tx -= x;
  matrix.ty -= y;

  const { antialias } = renderer.view;
  const target = RenderTexture.create({ width, height, resolution: 1, antialias });
  const painter = new ObjectPainter();
  const { visible } = object;
  try {
    object.visible = true;
    painter.paint(renderer, object, matrix, target);
    return { width, height, data: readStraight(renderer, target), at: { x, y } };
  } finally {
    object.visible = visible;
    painter.dispose();
    target.destroy(true);
  }
}

function readImage(renderer: Renderer, image: MorphImage, density: number): ReadImage {
  if (image instanceof Container) return readObject(renderer, image, density);
  // Read directly, a frame would lose its trim and its turn.
  const sprite = new Sprite(image);
  const pixels = readObject(renderer, sprite, density);
  sprite.destroy();
  return { ...pixels, at: undefined };
}

/** Reads them all at the density of the densest. */
export function readImages(renderer: Renderer, given: readonly MorphImage[]): MorphImages {
  const density = Math.max(
    ...given.map((image, i) => densityOf(i ? 'to' : 'from', renderer, image)),
  );
  const images = given.map((image) => readImage(renderer, image, density));
  return { images, density, places: { fromAt: images[0].at, toAt: images.at(-1)?.at } };
}
