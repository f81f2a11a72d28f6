// What is in the air over a <blitfx-morph>. A new course never replaces the old one: both fly on
// while one is mixed into the other, so that nothing jumps, and nothing waits for a build.
import type { PointLike } from '../../core/math/point.js';
import { clamp, smoothstep } from '../../core/math/scalar.js';
import { Layer, type Showing } from '../page/layer.js';
import type { Built } from './builder.js';
import type { Slide } from './deck.js';
import { currentPainter } from './painters.js';

export interface Flight {
  readonly from: Slide;
  readonly to: Slide;
  /** Without it, the real children cross-fade. */
  readonly built: Built | undefined;
  goal: 0 | 1;
  progress: number;
  /** From -1 to 1. It eases round when the goal changes. */
  speed: number;
  /** How far it has taken over from the flights before it. */
  presence: number;
}

/** The seconds in which a course takes over, a flight turns round, and the pointer's push comes or goes. */
const CHANGE = 0.3;

const towards = (value: number, goal: number, step: number): number =>
  clamp(goal, value - step, value + step);

export class Flights {
  readonly layer = new Layer();
  /** In the viewport. */
  #pointer: PointLike = { x: 0, y: 0 };
  #isPointed = false;
  #push = 0;
  #all: Flight[] = [];

  /** The latest. */
  get lead(): Flight | undefined {
    return this.#all[this.#all.length - 1];
  }

  /** The slide on which the latest has landed. */
  get landing(): Slide | undefined {
    const { lead } = this;
    return lead && lead.progress === lead.goal ? [lead.from, lead.to][lead.goal] : undefined;
  }

  get isPointed(): boolean {
    return this.#isPointed;
  }

  /** Whether another frame would look the same. */
  get isStill(): boolean {
    return (
      !this.lead || (!!this.landing && this.#all.length === 1 && this.#push === +this.#isPointed)
    );
  }

  point(at: PointLike | null): void {
    this.#isPointed = !!at;
    this.#pointer = at ?? this.#pointer;
  }

  /** Takes over at the like point of its own way, or at the standstill if that is past. */
  launch(from: Slide, to: Slide, built: Built | undefined): void {
    const { lead } = this;
    const flight: Flight = {
      from,
      to,
      built,
      goal: from === to ? 0 : 1,
      progress: 0,
      speed: 1,
      presence: lead ? 0 : 1,
    };
    if (lead?.from === from && lead.to === to) {
      if (lead.built?.morph === built?.morph) return;
      Object.assign(flight, { goal: lead.goal, progress: lead.progress, speed: lead.speed });
    } else if (lead) {
      flight.progress = Math.min(lead.from === from ? lead.progress : 1 - lead.progress, 0.5);
    }
    this.#all.push(flight);
  }

  advance(seconds: number, duration: number): void {
    const step = seconds / CHANGE;
    this.#push = towards(this.#push, +this.#isPointed, step);
    for (const flight of this.#all) {
      flight.speed = towards(flight.speed, 2 * flight.goal - 1, 2 * step);
      flight.progress = duration
        ? clamp(flight.progress + (flight.speed * seconds) / duration, 0, 1)
        : flight.goal;
      flight.presence = towards(
        flight.presence,
        1,
        seconds / Math.min(CHANGE, duration / 4 + 1e-9),
      );
    }
    const isOver = this.landing && !this.#push && !this.#isPointed;
    this.#drop(isOver ? Infinity : this.#all.findLastIndex(({ presence }) => presence === 1));
  }

  /** Draws the particles, and returns the opacities of the real slides. */
  draw(): Map<Slide, number> {
    const opacities = new Map<Slide, number>();
    const fade = (slide: Slide, share: number): unknown =>
      opacities.set(slide, (opacities.get(slide) ?? 0) + share);
    const space = this.#all.findLast(({ built }) => built)?.built?.space;
    const painter = space && currentPainter();
    const showings: Showing[] = [];
    let rest = 1;
    for (const { from, to, built, progress, presence } of this.#all.toReversed()) {
      const share = rest * smoothstep(0, 1, presence);
      rest -= share;
      if (painter && built?.space.density === space.density) {
        const { morph } = built;
        const strength = smoothstep(0, 1, this.#push);
        morph.pointer = strength
          ? { ...this.layer.locate(space, this.#pointer.x, this.#pointer.y), strength }
          : null;
        showings.push({ morph, progress, share });
      } else {
        fade(from, share * (1 - progress));
        fade(to, share * progress);
      }
    }
    if (painter) this.layer.draw(painter, showings, space);
    else this.layer.clear();
    return opacities;
  }

  clear(): void {
    this.#drop(Infinity);
    this.#push = 0;
    this.layer.clear();
  }

  #drop(count: number): void {
    for (const { built } of this.#all.splice(0, count)) {
      if (built) currentPainter()?.release(built.morph);
    }
  }
}
