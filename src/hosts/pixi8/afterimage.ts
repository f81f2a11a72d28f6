import type { Container, Matrix, Renderer, Texture } from 'pixi.js';
import {
  concatAffine,
  createAffine,
  IDENTITY,
  scaleBefore,
  scaleOf,
  setAffine,
} from '../../core/math/affine.js';
import { uniteBoxes, viewBox } from '../../core/math/box.js';
import { clamp } from '../../core/math/scalar.js';
import { withControls } from '../../core/playback/controls.js';
import { Album, type Sitter } from '../../effects/afterimage/album.js';
import {
  AfterimageController,
  afterimageControls,
  type SpriteState,
} from '../../effects/afterimage/controller.js';
import { GpuAfterimage } from '../../effects/afterimage/gpu.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { WGSL } from '../../effects/afterimage/shaders/wgsl.program.js';
import { Snapshot } from '../../effects/afterimage/snapshot.js';
import type { Frame } from '../../gpu/quad-batch.js';
import { checkApp, checkDisplayObject, maxTextureSide, type PixiApp } from './app.js';
import type { PixiOffscreen } from './device.js';
import { Sprite, TextureStyle } from './engine.js';
import { checkWorld, Follower } from './follower.js';
import { frameOf } from './frame.js';
import { boxesOf } from './measure.js';
import { paintOpaque } from './paint.js';
import { targetOf, viewOf } from './placement.js';

const view = createAffine();

type GhostFrame = Texture | Snapshot<PixiOffscreen>;

/** The ghosts of one object. They stay where they were left in this object's coordinates. */
export class AfterimageTrail extends withControls(Follower, afterimageControls<Texture>()) {
  /** @internal */
  readonly controller: AfterimageController<Texture>;
  readonly #source: Container;
  /** Anything else is drawn in a picture for each ghost. */
  readonly #isSprite: boolean;
  readonly #ghosts: GpuAfterimage<GhostFrame>;
  /** A sprite's, which outlasts it. A picture has its tint already. */
  #tint = 0xffffff;

  /** @internal */
  constructor(
    app: PixiApp,
    source: Container,
    look: AfterimageOptions | Afterimage<Texture>,
    world: Container,
  ) {
    super('AfterimageTrail', source);
    const isSprite = source instanceof Sprite && source.children.length === 0;
    const { scaleMode } = isSprite ? source.texture.source : TextureStyle.defaultOptions;
    this.#source = source;
    this.#isSprite = isSprite;
    this.roundPixels = isSprite && source.roundPixels;
    this.controller = new AfterimageController(this.label, look, {
      smoothing: scaleMode === 'linear',
      album: isSprite ? undefined : new Album(this.#sitterOf(app.renderer)),
      locate: (out) => this.#sight(out),
      onSet: (before) => this.takeBlendMode(this.options.blendMode, before.blendMode),
      onChange: () => {
        this.measurable = this.afterimage.countAt(this.time) > 0;
        this.onViewUpdate();
      },
    });
    this.follow(app, world, this.options.blendMode);
    this.#ghosts = this.keep(
      new GpuAfterimage<GhostFrame>(this.device.learn(WGSL), this.afterimage, ghostFrameOf),
    );
  }

  /** @internal */
  protected outliveSource(): void {
    this.controller.drain(() => this.destroy());
  }

  /** @internal */
  protected draw(renderer: Renderer): void {
    if (this.#isSprite && !this.#source.destroyed) this.#tint = this.#source.tint;
    const tint = this.options.silhouette ? 0xffffff : this.#tint;
    const target = targetOf(renderer, this, clamp(this.sourceAlpha, 0, 1), tint);
    const edges = this.roundPixels || renderer.roundPixels ? 'rounded' : 'sprite';
    this.#ghosts.draw(this.time, viewOf(view, renderer, this), target, edges);
  }

  protected updateBounds(): void {
    const bounds = this._bounds.clear();
    this.afterimage.visitGhosts(this.time, IDENTITY, (recorded, matrix) => {
      const frame = ghostFrameOf(recorded);
      if (frame) bounds.addFrame(0, 0, frame.width, frame.height, matrix as Matrix);
    });
  }

  #sight(out: SpriteState<Texture>): boolean {
    const { texture, visualBounds, pivot, origin } = this.#source as Sprite;
    const { minX, minY } = this.#isSprite ? visualBounds : { minX: 0, minY: 0 };
    const isShown = this.locate();
    out.frame = texture;
    scaleBefore(out.matrix, 1, this.placement, minX, minY);
    out.pivot.x = pivot.x + origin.x - minX;
    out.pivot.y = pivot.y + origin.y - minY;
    return isShown;
  }

  #sitterOf(renderer: Renderer): Sitter<PixiOffscreen> {
    const source = this.#source;
    return {
      maxSide: maxTextureSide(renderer),
      create: (width, height) => this.device.offscreen(width, height, { forEngine: true }),
      measure: () => {
        const toScreen = this.globalPlacement();
        const boxes = boxesOf(source, this.placement, viewBox(renderer.screen, toScreen));
        return { box: uniteBoxes(boxes), density: renderer.resolution * scaleOf(toScreen) };
      },
      paint: ({ surface }, left, top, density) => {
        setAffine(view, density, 0, 0, density, -left, -top);
        paintOpaque(renderer, source, concatAffine(view, this.placement, view), surface);
      },
    };
  }
}

function ghostFrameOf(frame: GhostFrame): Frame | null {
  const texture = frame instanceof Snapshot ? frame.surface?.surface : frame;
  return texture ? frameOf(texture) : null;
}

/**
 * Leaves ghosts of a sprite, a container or any other display object just behind it. Takes an
 * `Afterimage` or its options; `smoothing` follows the texture unless given. The ghosts stay put in
 * `world`, which is any ancestor of the object.
 *
 * A sprite that has children when the trail is added counts as a container. The trail follows the
 * object's `zIndex`, and `endScale` scales about its anchor. Ghosts that share an atlas are one
 * draw call.
 */
export function addAfterimage(
  app: PixiApp,
  object: Container,
  options: AfterimageOptions | Afterimage<Texture> = {},
  world: Container | null = object?.parent,
): AfterimageTrail {
  checkApp(app);
  checkDisplayObject('object', object);
  checkWorld(object, world);
  return new AfterimageTrail(app, object, options, world);
}
