import { concatAffine, createAffine, setAffine } from '../../core/math/affine.js';
import { checkAmount, refuse } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { RESIDUAL_OPTIONS, type ResidualOptions } from '../../effects/residual/options.js';
import { type ResidualSettings, STEPS_PER_SECOND } from '../../effects/residual/window.js';
import { phaserBlendMode } from './blend.js';
import {
  type Camera,
  type DrawingContext,
  type GameObject,
  type Member,
  Phaser,
  sceneOf,
  type TransformMatrix,
} from './engine.js';
import { Follower, isShown } from './follower.js';
import { createSheet, type Sheet } from './sheet.js';
import { createStamper } from './stamp.js';
import { scrollFactorOf, worldView } from './transform.js';

/** One game object, which may be a container or a layer; a list of them; or a group. */
export type ResidualSource = GameObject | readonly GameObject[] | Phaser.GameObjects.Group;

/** The least time between stamps, in steps. A fast display then leaves about as many ghosts, evenly spaced. */
const STAMP_GAP = 0.75;

const view = createAffine();

function membersOf(source: ResidualSource): Iterable<Member> {
  if (source instanceof Phaser.GameObjects.Group) return source.children ?? [];
  return source instanceof Phaser.GameObjects.GameObject ? [source] : source;
}

/** Of the members that show, the one that is drawn first, as far as depth tells. */
function hindmost(members: Iterable<Member>): Member | undefined {
  let found: Member | undefined;
  for (const member of members) {
    if (isShown(member) && (!found || (member.depth ?? 0) < (found.depth ?? 0))) found = member;
  }
  return found;
}

function isAnySeen(members: Iterable<Member>, camera: Camera): boolean {
  for (const member of members) if (isShown(member) && member.willRender(camera)) return true;
  return false;
}

/** A sheet, fixed in the world, on which game objects leave a smear. It comes from `addResidual`, and destroys itself when its object or group is gone and the smear has faded. */
export class ResidualLayer extends Follower {
  /** The opacity of each stamp. Keep it low for fog; unlike an object's own alpha, it keeps the hue. */
  stampAlpha = 1;

  readonly #settings: ResidualSettings;
  readonly #source: ResidualSource;
  readonly #stamper = createStamper(this);
  /** Each camera has its own, so that split screens far apart both have trails. */
  readonly #sheets = new Map<Camera, Sheet>();
  readonly #members: Iterable<Member>;
  #stepsSinceStamp = STAMP_GAP;
  #steps = 0;
  #isStampDue = false;

  /** @internal */
  constructor(scene: Phaser.Scene, source: ResidualSource, settings: ResidualSettings) {
    super(scene, 'Residual');
    this.#settings = settings;
    this.#source = source;
    this.#members = membersOf(source);
    this.setBlendMode(phaserBlendMode(settings.blendMode));
    this.addToDisplayList();
    this.#findLeader();
    this.#listen('on');
  }

  /** Whether everything has faded. */
  get isEmpty(): boolean {
    for (const sheet of this.#sheets.values()) if (!sheet.window.isEmpty) return false;
    return true;
  }

  /** Moves on by hand, by steps of 1/60 s. The objects are stamped as the next frame finds them. */
  step(steps = 1): this {
    checkAmount('steps', steps);
    for (const sheet of this.#sheets.values()) sheet.window.step(steps);
    this.#steps += steps;
    this.#stepsSinceStamp += steps;
    if (this.#stepsSinceStamp >= STAMP_GAP) {
      this.#stepsSinceStamp = 0;
      this.#isStampDue = true;
    }
    return this;
  }

  /** Removes everything. */
  clear(): this {
    for (const sheet of this.#sheets.values()) sheet.window.clear();
    return this;
  }

  /** @internal */
  tick(seconds: number): void {
    this.#findLeader();
    if (seconds > 0) this.step(seconds * STEPS_PER_SECOND);
    if ('scene' in this.#source && !this.#source.scene && this.isEmpty) this.destroy();
  }

  /** @internal */
  drawTrail(context: DrawingContext, parentMatrix?: TransformMatrix): void {
    const sheet = this.#sheets.get(this.renderer.currentViewCamera as Camera);
    sheet?.draw(context, worldView(view, context, this, parentMatrix), this.alphaTopLeft);
  }

  /** @internal */
  preDestroy(): void {
    this.#listen('off');
    for (const camera of this.#sheets.keys()) this.#forget(camera);
    this.#stamper.destroy();
  }

  #listen(method: 'on' | 'off'): void {
    const { RENDER, POST_RENDER, RESTORE_WEBGL } = Phaser.Renderer.Events;
    this.renderer[method](RENDER, this.#beforeCamera, this);
    this.renderer[method](POST_RENDER, this.#afterFrame, this);
    this.renderer[method](RESTORE_WEBGL, this.clear, this);
  }

  #findLeader(): void {
    const leader = hindmost(this.#members);
    if (leader) this.keepBehind(leader);
  }

  /** Runs once the camera has moved, and before it draws, so that no pass interrupts its picture. */
  #beforeCamera(scene: Phaser.Scene, camera: Camera): void {
    if (scene !== this.scene || !this.willRender(camera)) return;
    const stamps = this.#isStampDue && this.emitting && isAnySeen(this.#members, camera);
    const stampAlpha = stamps ? Phaser.Math.Clamp(this.stampAlpha, 0, 1) : 0;
    const isFading = this.#steps > 0 && this.#sheets.get(camera)?.window.isEmpty === false;
    if (!(stampAlpha > 0 || isFading)) return;
    const sheet = this.#sheets.get(camera) ?? this.#adopt(camera);
    const { window } = sheet;
    const x = camera.scrollX * (1 - scrollFactorOf(this, 'scrollFactorX'));
    const y = camera.scrollY * (1 - scrollFactorOf(this, 'scrollFactorY'));
    concatAffine(view, setAffine(view, 1, 0, 0, 1, x, y), camera.getViewMatrix(true));
    window.follow(view, camera.width, camera.height, this.renderer.getMaxTextureSize());
    if (stampAlpha > 0)
      this.#stamper.stamp(
        sheet.stamps.open(window),
        this.#members,
        camera,
        window.left,
        window.top,
      );
    sheet.commit(stampAlpha);
  }

  #afterFrame(): void {
    this.#steps = 0;
    this.#isStampDue = false;
  }

  #adopt(camera: Camera): Sheet {
    const sheet = createSheet(this.renderer, this.#settings);
    this.#sheets.set(camera, sheet);
    camera.on(Phaser.Cameras.Scene2D.Events.DESTROY, this.#forget, this);
    return sheet;
  }

  #forget(camera: Camera): void {
    camera.off(Phaser.Cameras.Scene2D.Events.DESTROY, this.#forget, this);
    this.#sheets.get(camera)?.destroy();
    this.#sheets.delete(camera);
  }
}

/**
 * Smears game objects of any kind across the world, just behind them. Takes the options of
 * `ResidualSurface`. A list or group is read at each frame, so its members may come and go.
 */
export function addResidual(source: ResidualSource, options: ResidualOptions = {}): ResidualLayer {
  const { GameObject, Group } = Phaser.GameObjects;
  const list: unknown[] = [source].flat();
  if (
    !(
      source instanceof Group ||
      (list.length > 0 && list.every((item) => item instanceof GameObject))
    )
  ) {
    refuse('source', 'a game object, a list of at least one, or a Group', source);
  }
  const settings = resolveOptions('Residual', RESIDUAL_OPTIONS, options);
  return new ResidualLayer(sceneOf('source', list[0] as GameObject), source, settings);
}
