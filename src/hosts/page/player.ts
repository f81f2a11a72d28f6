// Plays morphs on the page's clock, and draws them on a 2D canvas. The tags, `blitfx/dom` and
// `showMorph` all play through this class. It requests frames only while something changes.
import type { MatrixLike } from '../../core/math/affine.js';
import { smoothstep } from '../../core/math/scalar.js';
import type { MorphController } from '../../effects/morph/controller.js';
import type { MorphMode } from '../../effects/morph/model/frame.js';
import type { Morph } from '../../effects/morph/model/morph.js';
import { everyFrame, everyInterval } from './frames.js';
import type { Context2D, PageMorphRenderer } from './renderer.js';

/** How long a new track takes to fade in, unless that is more than a quarter of its duration. */
export const BLEND_SECONDS = 0.3;

/** One morph that is being played. */
export interface Track {
  readonly controller: MorphController;
  /** What to draw, if not what the controller says. */
  readonly mode?: MorphMode;
  readonly opacity?: number;
}

export interface PlayerHost {
  /** Draws a frame, usually by calling `paint`. */
  render(): void;
  /** Advances the host's own animation. Returns whether that needs another frame. */
  advance?(seconds: number): boolean;
}

export class MorphPlayer<PlayedTrack extends Track = Track> {
  readonly #host: PlayerHost;
  /** Oldest first. `fadeIn` is how far a track has faded in over the earlier ones, from 0 to 1. */
  #entries: { readonly track: PlayedTrack; fadeIn: number }[] = [];
  /** The morphs for which a renderer holds resources. */
  readonly #loaded = new Map<Morph, PageMorphRenderer>();
  #isAway = false;
  #stopClock: (() => void) | undefined;

  constructor(host: PlayerHost) {
    this.#host = host;
  }

  get latest(): PlayedTrack | undefined {
    return this.#entries.at(-1)?.track;
  }

  /** Each track with its share of the picture. The shares add up to 1. */
  get weights(): [track: PlayedTrack, weight: number][] {
    let remaining = 1;
    return [...this.#entries].reverse().map(({ track, fadeIn }) => {
      const weight = remaining * smoothstep(0, 1, fadeIn);
      remaining -= weight;
      return [track, weight];
    });
  }

  /** While the picture is out of view, playback continues on a slow timer without drawing. */
  get isAway(): boolean {
    return this.#isAway;
  }

  set isAway(isAway: boolean) {
    if (isAway === this.#isAway) return;
    this.#isAway = isAway;
    this.#stop();
    this.invalidate();
  }

  /** Adds a track. The earlier ones play on while it fades in, so that the picture never jumps. */
  add(track: PlayedTrack): void {
    this.#entries.push({ track, fadeIn: this.latest ? 0 : 1 });
  }

  /** Has the host render the next frame, and every frame after it while something is playing. */
  readonly invalidate = (): void => {
    this.#stopClock ??= (this.#isAway ? everyInterval : everyFrame)(this.#tick);
  };

  /**
   * Replaces the content of a canvas with the current frame. `matrix` maps the morphs to the canvas,
   * and `pointerToMorph` maps the controllers' pointers to the morphs.
   */
  paint(
    context: Context2D,
    renderer: PageMorphRenderer,
    matrix: MatrixLike,
    pointerToMorph?: MatrixLike,
  ): void {
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    for (const [{ controller, mode, opacity = 1 }, weight] of this.weights) {
      if (opacity === 0) continue;
      context.globalAlpha = opacity * weight;
      controller.drawFrame((morph, progress, ownMode) => {
        this.#loaded.set(morph, renderer);
        renderer.drawMorph(context, morph, progress, matrix, mode ?? ownMode);
      }, pointerToMorph);
      // Adding the tracks keeps the picture opaque wherever all of them are.
      context.globalCompositeOperation = 'lighter';
    }
    context.restore();
    this.#releaseUnused();
  }

  /** Stops, drops every track and frees what was loaded. The player can be used again. */
  clear(): void {
    this.#stop();
    this.#entries = [];
    this.#releaseUnused();
  }

  readonly #tick = (seconds: number): void => {
    for (const entry of this.#entries) {
      const { controller } = entry.track;
      const blendSeconds = Math.min(BLEND_SECONDS, controller.options.duration / 4);
      entry.fadeIn = blendSeconds ? Math.min(1, entry.fadeIn + seconds / blendSeconds) : 1;
      try {
        controller.tick(seconds);
      } catch (error) {
        // A listener that throws must not stop the frames.
        reportError(error);
      }
    }
    // A track that has fully faded in hides all the earlier ones.
    this.#entries.splice(
      0,
      this.#entries.findLastIndex(({ fadeIn }) => fadeIn === 1),
    );
    const isPlaying = this.#entries.length > 1 || !!this.latest?.controller.playing;
    if (!this.#host.advance?.(seconds) && !isPlaying) this.#stop();
    // A listener may have cleared the player during the tick.
    if (this.latest && !(this.#isAway && isPlaying)) this.#host.render();
  };

  #stop(): void {
    this.#stopClock?.();
    this.#stopClock = undefined;
  }

  #releaseUnused(): void {
    for (const [morph, renderer] of this.#loaded) {
      if (this.#entries.some(({ track }) => track.controller.morph === morph)) continue;
      renderer.release(morph);
      this.#loaded.delete(morph);
    }
  }
}
