// Plays the transitions of a <blitfx-morph>. A new transition never cuts off the previous one: both
// keep playing while the new one fades in over it. So the picture never jumps, and never freezes
// while a morph is being built.
import type { PointLike } from '../../core/math/point.js';
import { clamp, smoothstep } from '../../core/math/scalar.js';
import { ParticleLayer, type WeightedMorph } from '../page/particle-layer.js';
import type { BuiltMorph } from './morph-builder.js';
import { currentRenderer } from './renderers.js';
import type { Slide } from './slide-stack.js';

export interface SlideTransition {
  readonly from: Slide;
  readonly to: Slide;
  /** The particle morph. Without one, the slides themselves cross-fade. */
  readonly built: BuiltMorph | undefined;
  /** The progress to move towards: 0 is `from`, and 1 is `to`. */
  goal: 0 | 1;
  progress: number;
  /** The playback rate, from -1 to 1. It reverses gradually when `goal` changes. */
  velocity: number;
  /** How far this transition has faded in over the earlier ones, from 0 to 1. */
  fadeIn: number;
}

/**
 * How long it takes for a new transition to fade in, for a transition to reverse, and for the
 * pointer's push to reach full strength or to die away.
 */
const BLEND_SECONDS = 0.3;

const moveTowards = (value: number, goal: number, step: number): number =>
  clamp(goal, value - step, value + step);

export class TransitionMixer {
  readonly layer = new ParticleLayer();
  /** The pointer's last position, in viewport coordinates. */
  #pointer: PointLike = { x: 0, y: 0 };
  #hasPointer = false;
  #pointerStrength = 0;
  #transitions: SlideTransition[] = [];

  get latest(): SlideTransition | undefined {
    return this.#transitions[this.#transitions.length - 1];
  }

  /** The slide that the latest transition has reached, or undefined if it is not at its goal. */
  get arrivedSlide(): Slide | undefined {
    const { latest } = this;
    return latest && latest.progress === latest.goal
      ? [latest.from, latest.to][latest.goal]
      : undefined;
  }

  get hasPointer(): boolean {
    return this.#hasPointer;
  }

  /** Whether the next frame would look the same as the last one. */
  get isIdle(): boolean {
    return (
      !this.latest ||
      (!!this.arrivedSlide &&
        this.#transitions.length === 1 &&
        this.#pointerStrength === +this.#hasPointer)
    );
  }

  setPointer(position: PointLike | null): void {
    this.#hasPointer = !!position;
    this.#pointer = position ?? this.#pointer;
  }

  /**
   * Starts a transition. If one is already playing between the same slides, the new one continues
   * from its progress. If one is playing between other slides, the new one starts equally far from
   * `from`, but no later than halfway, about where the particles come to a standstill.
   */
  start(from: Slide, to: Slide, built: BuiltMorph | undefined): void {
    const { latest } = this;
    const transition: SlideTransition = {
      from,
      to,
      built,
      goal: from === to ? 0 : 1,
      progress: 0,
      velocity: 1,
      fadeIn: latest ? 0 : 1,
    };
    if (latest?.from === from && latest.to === to) {
      if (latest.built?.morph === built?.morph) return;
      Object.assign(transition, {
        goal: latest.goal,
        progress: latest.progress,
        velocity: latest.velocity,
      });
    } else if (latest) {
      transition.progress = Math.min(
        latest.from === from ? latest.progress : 1 - latest.progress,
        0.5,
      );
    }
    this.#transitions.push(transition);
  }

  advance(seconds: number, duration: number): void {
    const step = seconds / BLEND_SECONDS;
    this.#pointerStrength = moveTowards(this.#pointerStrength, +this.#hasPointer, step);
    for (const transition of this.#transitions) {
      transition.velocity = moveTowards(transition.velocity, 2 * transition.goal - 1, 2 * step);
      transition.progress = duration
        ? clamp(transition.progress + (transition.velocity * seconds) / duration, 0, 1)
        : transition.goal;
      transition.fadeIn = moveTowards(
        transition.fadeIn,
        1,
        seconds / Math.min(BLEND_SECONDS, duration / 4 + 1e-9),
      );
    }
    // A transition that has fully faded in hides all the earlier ones. The latest is kept after it
    // has arrived for as long as the pointer pushes its particles.
    const isOver = this.arrivedSlide && !this.#pointerStrength && !this.#hasPointer;
    this.#dropOldest(
      isOver ? Infinity : this.#transitions.findLastIndex(({ fadeIn }) => fadeIn === 1),
    );
  }

  /** Draws the particles, and returns the opacities of the slides that cross-fade instead. */
  draw(): Map<Slide, number> {
    const opacities = new Map<Slide, number>();
    const addOpacity = (slide: Slide, weight: number): unknown =>
      opacities.set(slide, (opacities.get(slide) ?? 0) + weight);
    const space = this.#transitions.findLast(({ built }) => built)?.built?.space;
    const renderer = space && currentRenderer();
    const morphs: WeightedMorph[] = [];
    let remainingWeight = 1;
    for (const { from, to, built, progress, fadeIn } of this.#transitions.toReversed()) {
      const weight = remainingWeight * smoothstep(0, 1, fadeIn);
      remainingWeight -= weight;
      if (renderer && built?.space.density === space.density) {
        const { morph } = built;
        const strength = smoothstep(0, 1, this.#pointerStrength);
        morph.pointer = strength
          ? { ...this.layer.clientToMorph(space, this.#pointer.x, this.#pointer.y), strength }
          : null;
        morphs.push({ morph, progress, weight });
      } else {
        addOpacity(from, weight * (1 - progress));
        addOpacity(to, weight * progress);
      }
    }
    if (renderer) this.layer.draw(renderer, morphs, space);
    else this.layer.clear();
    return opacities;
  }

  clear(): void {
    this.#dropOldest(Infinity);
    this.#pointerStrength = 0;
    this.layer.clear();
  }

  #dropOldest(count: number): void {
    for (const { built } of this.#transitions.splice(0, count)) {
      if (built) currentRenderer()?.release(built.morph);
    }
  }
}
