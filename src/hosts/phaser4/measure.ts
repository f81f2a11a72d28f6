// Where a game object draws. Phaser's own `getBounds` leaves out graphics, strokes and filters.
import { concatAffine, createAffine, IDENTITY, type MatrixLike } from '../../core/math/affine.js';
import { type Box, growBox, mapBox } from '../../core/math/box.js';
import { type GameObject, type Member, Phaser } from './engine.js';
import { Follower } from './follower.js';
import { graphicsBox, MITER_REACH } from './graphics-box.js';
import { transformOf } from './transform.js';

type Image = Phaser.GameObjects.Image;

function shapeBox(shape: Phaser.GameObjects.Shape): Box {
  const { width, height, pathData, displayOriginX, displayOriginY, isStroked, lineWidth } = shape;
  const box = { left: 0, top: 0, right: width, bottom: height };
  // A line has no path, and the points of others may lie outside their size.
  const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = shape.geom ?? {};
  const points = [x1, y1, x2, y2, ...pathData] as number[];
  for (let at = 0; at < points.length; at += 2)
    growBox(box, points[at], points[at + 1], points[at], points[at + 1]);
  const place = { ...IDENTITY, tx: -displayOriginX, ty: -displayOriginY };
  return mapBox(box, place, 1 + (isStroked ? MITER_REACH * lineWidth : 0));
}

/** In the object's own coordinates. Undefined if that cannot be known. */
function ownBox(object: GameObject): Box | undefined {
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
    const place = { ...IDENTITY, tx: x - object.displayOriginX, ty: y - object.displayOriginY };
    // Glyphs and their shadows may reach past their cells.
    return mapBox({ left: 0, top: 0, right: width, bottom: height }, place, object.fontSize / 2);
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
  // Phaser flips a dense text about the middle of its texture, and so out of its own box.
  if ((flipX || flipY) && frame.source.resolution !== 1) return undefined;
  const box = { left: -x, top: -y, right: width - x, bottom: height - y };
  // With a pivot of its own, a frame flips about that.
  return frame.customPivot
    ? mapBox(box, { ...IDENTITY, a: flipX ? -1 : 1, d: flipY ? -1 : 1 })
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
 * A box around each thing that an object draws. `matrix` maps its parent's coordinates. What does not
 * know its bounds gives the boxes of `unknown`.
 */
export function boxesOf(
  object: Member,
  matrix: MatrixLike,
  unknown: readonly Box[],
  spare = 0,
): Box[] {
  const { Container, Layer, Zone } = Phaser.GameObjects;
  if (object instanceof Follower || object instanceof Zone) return [];
  const placed = concatAffine(createAffine(), transformOf(object), matrix);
  const padding = spare + paddingOf(object);
  if (object instanceof Container || object instanceof Layer) {
    const children = (object.list as Member[]).filter(({ visible }) => visible !== false);
    return children.flatMap((child) => boxesOf(child, placed, unknown, padding));
  }
  const box = ownBox(object);
  if (!box) return [...unknown];
  return box.left < box.right ? [mapBox(box, placed, padding)] : [];
}
