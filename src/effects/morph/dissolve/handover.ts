// A morph between an engine's objects hides them and shows particles in their place. At either end
// the real objects must come back, because a picture of them would take no clicks and not animate.
import type { LiveMorph } from '../controls.js';

interface Hideable {
  visible: boolean;
}

type MorphView = Hideable & Pick<LiveMorph, 'progress' | 'playing' | 'pointer'>;

export class Handover<Node extends Hideable> {
  readonly #view: MorphView;
  readonly #ends: readonly [first: readonly Node[], last: readonly Node[]];
  readonly #isInScene: (node: Node) => boolean;
  #hasMoved = false;
  /** The end, 0 or 1, whose objects are shown. */
  #shownEnd: number | undefined;
  #isViewHidden = false;

  /** `ends` holds the hidden objects that the first and the last image were read from. */
  constructor(
    view: MorphView,
    ends: readonly [first: readonly Node[], last: readonly Node[]],
    isInScene: (node: Node) => boolean,
  ) {
    this.#view = view;
    this.#ends = ends;
    this.#isInScene = isInScene;
  }

  /** Call this whenever the morph changes. A pointer keeps the particles, so it can push them. */
  update(): void {
    const { progress, playing, pointer } = this.#view;
    this.#hasMoved ||= progress > 0;
    this.#show(playing || pointer ? undefined : this.#reachedEnd);
  }

  /** Call this when the morph is destroyed. */
  finish(): void {
    this.#show(this.#reachedEnd);
  }

  get #reachedEnd(): number | undefined {
    const { progress } = this.#view;
    return this.#hasMoved && Number.isInteger(progress) ? progress : undefined;
  }

  #show(end: number | undefined): void {
    if (end === this.#shownEnd) return;
    const nodesAt = (at: number | undefined): readonly Node[] =>
      at === undefined ? [] : this.#ends[at];
    for (const node of nodesAt(this.#shownEnd)) node.visible = false;
    for (const node of nodesAt(end)) node.visible = true;
    this.#shownEnd = end;
    // The picture stays if it shows a texture, or an object that the engine will not draw.
    const isReplaced = nodesAt(end).some(this.#isInScene);
    if (isReplaced !== this.#isViewHidden) this.#view.visible = !isReplaced;
    this.#isViewHidden = isReplaced;
  }
}
