import { checkInstance } from '../../core/options/check.js';
import { MOTION_OPTIONS, type MotionOptions } from '../../core/playback/reduced-motion.js';
import { Crt } from '../../effects/crt/model.js';
import { CRT_OPTIONS, type CrtOptions } from '../../effects/crt/options.js';
import { splitOptions } from '../../gpu/split-options.js';
import { CRT_NODE, CrtNode } from './crt-node.js';
import {
  type Camera,
  followScene,
  type GameObject,
  Phaser,
  rendererOf,
  sceneOf,
} from './engine.js';

/** The options of `Crt`, and the rule for reduced motion. */
export interface CrtFilterOptions extends CrtOptions, MotionOptions {}

/** A CRT on one camera, from `addCrt`. It is one of the camera's internal filters. */
export class CrtFilter extends Phaser.Filters.Controller {
  /** The look. Assign another at any time. */
  crt: Crt;
  /** Canvas pixels to each pixel of the options, for a game that draws at a dense display's size. */
  resolution = 1;
  /** The moment shown, in seconds. Set it to seek. */
  time = 0;
  /** Multiplies the scene's clock for this effect. At 0 it holds still, and can be moved by hand. */
  timeScale = 1;
  /** Whether it holds still for a visitor who prefers reduced motion. */
  respectReducedMotion: boolean;

  readonly #cancel: () => void;
  #intensity: number | undefined;

  /** @internal */
  constructor(camera: Camera, crt: Crt, respectReducedMotion: boolean) {
    super(camera, CRT_NODE);
    this.crt = crt;
    this.respectReducedMotion = respectReducedMotion;
    const tick = (seconds: number): void => {
      this.time += seconds * this.timeScale;
    };
    this.#cancel = followScene(camera.scene, tick, () => this.destroy());
  }

  /** Scales the whole effect, from 0 to 1. Until it is set or tweened, it is the look's option. */
  get intensity(): number {
    return this.#intensity ?? this.crt.options.intensity;
  }

  set intensity(intensity: number) {
    this.#intensity = intensity;
  }

  /** Stops it for good. `filters.internal.remove(filter)` calls this, and frees its place too. */
  override destroy(): void {
    this.#cancel();
    super.destroy();
  }
}

/** Shows what one camera sees, or one game object, on a CRT. Takes the options of `Crt`. */
export function addCrt(target: Camera | GameObject, options?: CrtFilterOptions): CrtFilter;
/** Shows what one camera sees, or one game object, on a CRT with the look of a model. */
export function addCrt(target: Camera | GameObject, crt: Crt, options?: MotionOptions): CrtFilter;
export function addCrt(
  target: Camera | GameObject,
  look: Crt | CrtFilterOptions = {},
  options: MotionOptions = {},
): CrtFilter {
  const isObject = target instanceof Phaser.GameObjects.GameObject;
  if (!isObject) {
    checkInstance(
      'target',
      target,
      Phaser.Cameras.Scene2D.Camera,
      'a camera, such as this.cameras.main, or a game object',
    );
  }
  const { renderNodes } = rendererOf('Crt', sceneOf('target', target));
  const isModel = look instanceof Crt;
  const [given, host] = splitOptions(
    'Crt',
    isModel ? {} : CRT_OPTIONS,
    MOTION_OPTIONS,
    isModel ? options : look,
  );
  const crt = isModel ? look : new Crt(given);
  if (!renderNodes.hasNode(CRT_NODE)) renderNodes.addNodeConstructor(CRT_NODE, CrtNode);
  const camera = isObject ? target.enableFilters().filterCamera : target;
  const filter = new CrtFilter(camera, crt, host.respectReducedMotion);
  camera.filters.internal.add(filter);
  return filter;
}
