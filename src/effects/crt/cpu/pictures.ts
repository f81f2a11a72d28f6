// The pictures between a source and the tube: shrunk, fed through NTSC, and blurred for the glow.
import { feedBell, stepTowards } from '../filter.js';
import type { CrtFrame } from '../frame.js';
import { drawFeed } from './feed.js';
import { filter, type Picture } from './filter.js';

/**
 * Hands out the workspace, one picture after another. With no `work` it draws nothing, and only
 * measures, since the workspace must be reserved before anything is in it.
 */
export class Pictures {
  end: number;
  readonly #work: number | undefined;

  constructor(start = 0, work?: number) {
    this.end = start;
    this.#work = work;
  }

  take(width: number, height: number): Picture {
    const address = this.end;
    this.end += width * height * 4;
    return { address, width, height };
  }

  /** The picture that the channels are shifted from. */
  intake(source: Picture, keepsAlpha: boolean, frame: CrtFrame): Picture {
    let picture = source;
    if (frame.hasFeed) {
      const sized = this.#resize(source, frame.feedSize, false, feedBell);
      picture = this.take(sized.width, sized.height);
      if (this.#work !== undefined) drawFeed(picture, sized, keepsAlpha, frame, this.#work);
    }
    return this.#resize(picture, frame.sourceSize, false);
  }

  /** The blur of a picture, stretched to its width again, though not to its height. */
  halo(picture: Picture, { haloSize, haloReach }: CrtFrame): Picture {
    const small = this.#resize(picture, haloSize, true);
    const blurred = this.take(small.width, small.height);
    const halo = this.take(picture.width, blurred.height);
    if (this.#work !== undefined) {
      filter(blurred, small, this.#work, haloReach[0], haloReach[1], true);
      filter(halo, blurred, this.#work, 'linear', 'area', false);
    }
    return halo;
  }

  #resize(
    source: Picture,
    [width, height]: readonly number[],
    isLinear: boolean,
    bellOf?: typeof feedBell,
  ): Picture {
    let picture = source;
    while (picture.width !== width || picture.height !== height) {
      const next = this.take(
        stepTowards(picture.width, width),
        stepTowards(picture.height, height),
      );
      const across = bellOf?.(picture.width, next.width) || 'area';
      if (this.#work !== undefined) filter(next, picture, this.#work, across, 'area', isLinear);
      picture = next;
    }
    return picture;
  }
}
