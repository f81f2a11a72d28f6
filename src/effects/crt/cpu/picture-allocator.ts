// Makes the intermediate pictures between the source and the tube: the shrunken source, the decoded
// NTSC feed, and the blurred halo for the glow.
import { feedBellRadius, nextShrinkSize } from '../filter.js';
import type { CrtFrame } from '../frame.js';
import { drawFeed } from './feed.js';
import { type Picture, resample } from './filter.js';

/**
 * Allocates pictures one after another in the workspace, and draws them. Without a `work` address
 * it draws nothing and only advances `end`. Such a dry run is needed because the workspace must be
 * reserved at its full size before anything is written to it.
 */
export class PictureAllocator {
  end: number;
  readonly #work: number | undefined;

  constructor(start = 0, work?: number) {
    this.end = start;
    this.#work = work;
  }

  allocate(width: number, height: number): Picture {
    const address = this.end;
    this.end += width * height * 4;
    return { address, width, height };
  }

  /** Brings the source to `sourceSize`, by way of NTSC if there is a feed. */
  prepareSource(source: Picture, keepsAlpha: boolean, frame: CrtFrame): Picture {
    let picture = source;
    if (frame.hasFeed) {
      const sized = this.#resize(source, frame.feedSize, false, feedBellRadius);
      picture = this.allocate(sized.width, sized.height);
      if (this.#work !== undefined) drawFeed(picture, sized, keepsAlpha, frame, this.#work);
    }
    return this.#resize(picture, frame.sourceSize, false);
  }

  /**
   * Shrinks and blurs a picture, and stretches it back to full width. The `crtLight` kernel does
   * the vertical stretch.
   */
  blurHalo(picture: Picture, { haloSize, haloRadius }: CrtFrame): Picture {
    const small = this.#resize(picture, haloSize, true);
    const blurred = this.allocate(small.width, small.height);
    const halo = this.allocate(picture.width, blurred.height);
    if (this.#work !== undefined) {
      resample(blurred, small, this.#work, haloRadius[0], haloRadius[1], true);
      resample(halo, blurred, this.#work, 'linear', 'area', false);
    }
    return halo;
  }

  #resize(
    source: Picture,
    [width, height]: readonly number[],
    inLinearLight: boolean,
    bellRadiusOf?: typeof feedBellRadius,
  ): Picture {
    let picture = source;
    while (picture.width !== width || picture.height !== height) {
      const next = this.allocate(
        nextShrinkSize(picture.width, width),
        nextShrinkSize(picture.height, height),
      );
      const weightingX = bellRadiusOf?.(picture.width, next.width) || 'area';
      if (this.#work !== undefined)
        resample(next, picture, this.#work, weightingX, 'area', inLinearLight);
      picture = next;
    }
    return picture;
  }
}
