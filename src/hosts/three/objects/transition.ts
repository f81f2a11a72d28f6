// What `dissolve`, `assemble` and `addMorph` share: while they run, the real objects are hidden and
// a cloud is drawn in their place.
import type { Camera, Object3D, Scene, WebGLRenderer } from 'three';
import type { DissolveOptions } from '../../../effects/morph/dissolve/play.js';
import { SurfaceController } from '../../../effects/morph/surface/controller.js';
import { requestFrame } from '../fiber.js';
import { GrainCloud } from './grain-cloud.js';
import { standIns } from './object-copy.js';
import { isShownIn, SceneEffect } from './scene-effect.js';

/** The transition that is running on each object. */
const running = new WeakMap<Object3D, Transition>();

export class Transition extends SceneEffect {
  /** @internal */
  readonly controller: SurfaceController;
  readonly #home: Scene;
  readonly #from: Object3D | undefined;
  readonly #to: Object3D | undefined;
  /** The parent at the start. If it is hidden, so is the cloud. */
  readonly #parent: Object3D | null;
  #cloud: GrainCloud | undefined;
  /** The end whose object is shown, or undefined while the cloud is. */
  #shownEnd: number | undefined = -1;

  /** @internal Leave out `to` for a dissolve, and `from` for an assembly. */
  constructor(
    name: string,
    scene: Scene,
    [from, to]: readonly (Object3D | undefined)[],
    options: DissolveOptions,
    defaults: DissolveOptions,
  ) {
    super();
    this.controller = new SurfaceController(name, options, defaults, (hasArrived) =>
      this.#onChange(hasArrived),
    );
    [this.#home, this.#from, this.#to] = [scene, from, to];
    this.#parent = (from ?? to)?.parent ?? null;
    this.#takeOver();
    this.#show(0);
  }

  /** Stops the effect permanently, shows the object at the nearer end, and frees its resources. */
  override dispose(): void {
    if (this.controller.hasEnded) return;
    // An assembly that is cut short must not leave its object hidden for good.
    if (this.#to) this.#show(this.#from ? Math.round(this.controller.progress) : 1);
    super.dispose();
  }

  /** @internal */
  protected prepare(renderer: WebGLRenderer, camera: Camera): void {
    if (this.controller.playing) requestFrame(this.root);
    this.root.visible = this.#shownEnd === undefined && this.#isParentShown;
    if (!this.root.visible) return;
    if (this.#cloud?.isOutdated) this.release();
    this.#ensureCloud().update(renderer, camera);
  }

  /** @internal */
  protected release(): void {
    this.#cloud?.dispose();
    this.#cloud = undefined;
  }

  get #isParentShown(): boolean {
    // Dust outlasts its object, which the game may remove at once along with its parent.
    if (this.#to) return isShownIn(this.scene, this.#to.parent);
    let ancestor = this.#parent;
    while (ancestor?.visible) ancestor = ancestor.parent;
    return !ancestor;
  }

  #ensureCloud(): GrainCloud {
    this.#cloud ??= new GrainCloud(this.controller, this.#from, this.#to);
    if (!this.#cloud.group.parent) this.root.add(this.#cloud.group);
    return this.#cloud;
  }

  /** Ends any other transition that is running on the objects. */
  #takeOver(): void {
    for (const object of [this.#from, this.#to]) {
      if (!object) continue;
      const other = running.get(object);
      if (other !== this && other?.scene) other.dispose();
      running.set(object, this);
    }
  }

  #onChange(hasArrived: boolean): void {
    const { progress, playing } = this.controller;
    const end = !playing && Number.isInteger(progress) ? progress : undefined;
    if (end === undefined && this.#shownEnd !== undefined) this.#takeOver();
    this.#show(end);
    if (end === undefined) this.#chooseStandIn();
    requestFrame(this.#home);
    if (end === undefined) this.enterScene(this.#home);
    // A morph that is scrubbed to an end keeps its grains, as it is likely to need them again.
    else if (hasArrived) this.leaveScene();
    // A dissolve copies its object now, because the game may reuse the object at once.
    if (end === undefined && !this.#to) this.#ensureCloud();
  }

  /** In mid-morph, a ghost or a dissolve of the objects' parent shows the nearer object. */
  #chooseStandIn(): void {
    if (!this.#from || !this.#to) return;
    const isLate = this.controller.progress >= 0.5;
    standIns.add(isLate ? this.#to : this.#from).delete(isLate ? this.#from : this.#to);
  }

  #show(end: number | undefined): void {
    if (end === this.#shownEnd) return;
    for (const object of [this.#from, this.#to]) if (object) standIns.delete(object);
    // A dissolve hides its object only once, as the game may since have shown it again.
    if (this.#from && (this.#to || this.#shownEnd === 0)) this.#from.visible = end === 0;
    if (this.#to) this.#to.visible = end === 1;
    this.#shownEnd = end;
  }
}
