// Computes a game object's bounds. Phaser's own `getBounds` leaves out graphics, strokes and
// filters.
import { concatAffine, createAffine, IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { type Box, growBox, transformBox } from '../../core/math/box.js';
import { type DisplayObject, type GameObject, Phaser } from './engine.js';
import { graphicsBox, MITER_EXTENT } from './graphics-box.js';
import { transformOf } from './transform.js';

/** Each trail adds itself, so that measuring can leave trails out without importing their code. */
export const trails = new WeakSet<object>();

type Image = Phaser.GameObjects.Image;

function shapeBox(shape: Phaser.GameObjects.Shape): Box {
  const { width, height, pathData, displayOriginX, displayOriginY, isStroked, lineWidth } = shape;
  const box = { left: 0, top: 0, right: width, bottom: height };
  // A Line has end points but no path. Other shapes may have points outside their width and height.
  const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = shape.geom ?? {};
  const points = [x1, y1, x2, y2, ...pathData] as number[];
  for (let index = 0; index < points.length; index += 2)
    growBox(box, points[index], points[index + 1], points[index], points[index + 1]);
  const offset = { ...IDENTITY, tx: -displayOriginX, ty: -displayOriginY };
  return transformBox(box, offset, 1 + (isStroked ? MITER_EXTENT * lineWidth : 0));
}

/** Returns an object's bounds in its own coordinates, or undefined if they cannot be known. */
function localBox(object: GameObject): Box | undefined {
  const {
    BitmapText,
    Graphics,
    Image,
    IsoBox,
    IsoTriangle,
    NineSlice,
    Shape,
    Sprite,
    Text,
    TileSprite,
    Video,
  } = Phaser.GameObjects;
  if (object instanceof Graphics) return graphicsBox(object.commandBuffer);
  if (object instanceof IsoBox || object instanceof IsoTriangle) return undefined;
  if (object instanceof Shape) return shapeBox(object);
  if (object instanceof BitmapText) {
    const { x, y, width, height } = object.getTextBounds(false).local;
    const offset = { ...IDENTITY, tx: x - object.displayOriginX, ty: y - object.displayOriginY };
    // Glyphs and their shadows may reach past their cells.
    return transformBox(
      { left: 0, top: 0, right: width, bottom: height },
      offset,
      object.fontSize / 2,
    );
  }
  if (![Image, Sprite, Text, TileSprite, NineSlice, Video].some((kind) => object instanceof kind))
    return undefined;
  const {
    width,
    height,
    displayOriginX: x,
    displayOriginY: y,
    flipX,
    flipY,
    frame,
  } = object as Image;
  // Phaser flips a high-resolution Text about the middle of its texture, which moves the text out
  // of its own box.
  if ((flipX || flipY) && frame.source.resolution !== 1) return undefined;
  const box = { left: -x, top: -y, right: width - x, bottom: height - y };
  // A frame that has a custom pivot flips about the pivot instead of in place.
  return frame.customPivot
    ? transformBox(box, { ...IDENTITY, a: flipX ? -1 : 1, d: flipY ? -1 : 1 })
    : box;
}

function paddingOf({ filters }: GameObject): number {
  const active = filters ? [...filters.internal.getActive(), ...filters.external.getActive()] : [];
  return active.reduce((sum, filter) => {
    const { width, height } = filter.getPaddingCeil();
    return sum + Math.max(width, height);
  }, 0);
}

/**
 * Returns a bounding box for each part of an object that draws something. `matrix` maps the
 * coordinates of the object's parent to those of the result. A part whose bounds are unknown is
 * given the boxes in `fallback`.
 */
export function collectBounds(
  object: DisplayObject,
  matrix: MatrixLike,
  fallback: readonly Box[],
  parentPadding = 0,
): Box[] {
  const { Container, Layer, Zone } = Phaser.GameObjects;
  if (trails.has(object) || object instanceof Zone) return [];
  const toResult = concatAffine(createAffine(), transformOf(object), matrix);
  const padding = parentPadding + paddingOf(object);
  if (object instanceof Container || object instanceof Layer) {
    const children = (object.list as DisplayObject[]).filter(({ visible }) => visible !== false);
    return children.flatMap((child) => collectBounds(child, toResult, fallback, padding));
  }
  const box = localBox(object);
  if (!box) return [...fallback];
  return box.left < box.right ? [transformBox(box, toResult, padding)] : [];
}
