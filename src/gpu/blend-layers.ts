// Pictures an object whose parts blend with what lies behind them. On a transparent target such a
// part has nothing to blend with, and a flare on black would leave a black square. So the object is
// drawn on opaque backdrops, with and without those parts, and split into layers:
//   base     what covers or darkens the backdrop, found by comparing a black and a white backdrop
//   screen   the light of the parts that are screened
//   add      the light of the parts that are added
// Drawing each layer in turn, in the blend mode of its name, gives the engine's own picture.
import type { ObjectPicture } from '../core/scene/scene-object.js';
import { LAYER } from '../generated/gpu/layer.program.js';
import { drawPictureOver } from './copy.js';
import type { Device, Offscreen } from './device.js';

const LIGHT_BLENDS = ['screen', 'add'] as const;
type LightBlend = (typeof LIGHT_BLENDS)[number];

/**
 * Besides the layers above, `flat` is the nearest that one ordinary picture can come to them all.
 * `lit-base` is the base plus the added light, so its colour may exceed its alpha.
 */
export type Layer = 'base' | LightBlend | 'flat' | 'lit-base';

interface Part {
  visible: boolean;
}

/** The visible descendants of an object that do not blend normally. */
export type BlendedParts = Record<LightBlend | 'multiply', Part[]>;

/** Clears a target to opaque black (0) or white (1), or else to nothing, and draws the object. */
export type DrawObject = (backdrop?: 0 | 1) => void;

/** Finds the blended parts of some objects. `blendOf` gives a part's mode, in lower case. */
export function findBlendedParts<Node extends Part>(
  roots: readonly Node[],
  childrenOf: (node: Node) => readonly Node[],
  blendOf: (node: Node) => string | undefined,
): BlendedParts {
  const parts: BlendedParts = { screen: [], add: [], multiply: [] };
  const visit = (node: Node): void => {
    for (const child of childrenOf(node)) {
      if (!child.visible) continue;
      const list = parts[blendOf(child) as keyof BlendedParts];
      if (list) list.push(child);
      else visit(child);
    }
  };
  for (const root of roots) visit(root);
  return parts;
}

/** Two pictures to compare: the parts that each leaves out, and what their difference means. */
type Comparison = readonly [darker: Part[], lighter: Part[], kind: 'matte' | LightBlend];

function withHidden(parts: readonly Part[], action: () => void): void {
  for (const part of parts) part.visible = false;
  try {
    action();
  } finally {
    for (const part of parts) part.visible = true;
  }
}

function copy(device: Device, picture: Offscreen, target: Offscreen): void {
  device.clear(target);
  drawPictureOver(device, picture, target, 1);
}

/** Leaves one layer of an object in `target`, which is also where `draw` draws. */
export function drawLayer(
  device: Device,
  layer: Layer,
  parts: BlendedParts,
  target: Offscreen,
  draw: DrawObject,
): void {
  const { screen, add, multiply } = parts;
  if (screen.length + add.length + multiply.length === 0) {
    draw();
    return;
  }
  const lights = [...screen, ...add];
  const hiddenInMatte = layer === 'flat' ? [] : lights;
  const matte: Comparison = [hiddenInMatte, hiddenInMatte, 'matte'];
  const comparisons: Record<Layer, Comparison[]> = {
    base: [matte],
    flat: [matte],
    screen: [[lights, add, 'screen']],
    add: [[add, [], 'add']],
    // The light has almost no alpha here, so normal blending adds it and covers nothing.
    'lit-base': add.length > 0 ? [matte, [lights, screen, 'add']] : [matte],
  };
  const { pool } = device;
  const { width, height } = target;
  pool.lend(width, height, (result) => {
    device.clear(result);
    for (const [hiddenInDarker, hiddenInLighter, kind] of comparisons[layer]) {
      const uniforms = {
        isMatte: +(kind === 'matte'),
        isScreened: +(kind === 'screen'),
        assumedBackdrop: multiply.length > 0 ? 0.5 : 0,
        coversColor: +(layer !== 'lit-base'),
      };
      pool.lend(width, height, (darker) => {
        withHidden(hiddenInDarker, () => draw(0));
        copy(device, target, darker);
        withHidden(hiddenInLighter, () => draw(kind === 'matte' ? 1 : 0));
        device.draw(LAYER, { uniforms, textures: { darker, lighter: target } }, result);
      });
    }
    copy(device, result, target);
  });
}

/** A ghost's snapshot. Screened light needs a blend mode of its own, so it has its own texture. */
export type LayeredSurface<Surface extends Offscreen> = Surface & { screened?: Surface };

/** Makes a surface free its screened layer along with itself. */
export function withLayers<Surface extends Offscreen>(surface: Surface): LayeredSurface<Surface> {
  const layered: LayeredSurface<Surface> = {
    ...surface,
    dispose() {
      surface.dispose();
      layered.screened?.dispose();
    },
  };
  return layered;
}

/** Draws an object into a ghost's snapshot. `drawInto` draws it into one of the two textures. */
export function drawSnapshot<Surface extends Offscreen>(
  device: Device,
  parts: BlendedParts,
  surface: LayeredSurface<Surface>,
  drawInto: (target: Surface, backdrop?: 0 | 1) => void,
): void {
  drawLayer(device, 'lit-base', parts, surface, (backdrop) => drawInto(surface, backdrop));
  if (parts.screen.length === 0) {
    surface.screened?.dispose();
    surface.screened = undefined;
    return;
  }
  const { width, height } = surface;
  surface.screened ??= device.offscreen(width, height, { forEngine: true }) as Surface;
  const { screened } = surface;
  drawLayer(device, 'screen', parts, screened, (backdrop) => drawInto(screened, backdrop));
}

/** Returns an object's picture for a dissolve, with an overlay for each kind of light in it. */
export function layeredPicture(
  parts: BlendedParts,
  pictureOf: (layer: Layer) => ObjectPicture,
): ObjectPicture {
  const blends = LIGHT_BLENDS.filter((blend) => parts[blend].length > 0);
  const overlays = blends.map((blendMode) => ({ ...pictureOf(blendMode), blendMode }));
  return { ...pictureOf('base'), overlays };
}
