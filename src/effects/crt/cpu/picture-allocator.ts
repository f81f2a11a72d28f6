// Makes the intermediate pictures between the source and the tube.
import { type ResizePurpose, resizeSteps } from '../filter.js';
import type { Blur, CrtFrame } from '../frame.js';
import { drawReflection } from './bezel.js';
import { drawFeed } from './feed.js';
import { type Picture, quarter, resample } from './filter.js';
import { drawPhosphor, drawPower } from './raster.js';
import { drawTube } from './tube.js';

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

  /** Brings the input to `sourceSize`, by way of the feed, the phosphor and the loss of power. */
  prepareSource(input: Picture, keepsAlpha: boolean, frame: CrtFrame): Picture {
    let picture = input;
    const apply = (draw: typeof drawFeed): void => {
      const source = picture;
      picture = this.#draw([source.width, source.height], (dest, work) =>
        draw(dest, source, keepsAlpha, frame, work),
      );
    };
    if (frame.hasFeed) {
      picture = this.#resize(picture, frame.feedSize, 'feed');
      apply(drawFeed);
    }
    picture = this.#resize(picture, frame.sourceSize, 'source');
    if (frame.isMonochrome) apply(drawPhosphor);
    if (frame.isLosingPower) apply(drawPower);
    return picture;
  }

  prepareHalo(source: Picture, keepsAlpha: boolean, { halo, haloGlass }: CrtFrame): Picture {
    const blurred = this.#blur(source, halo);
    if (this.#work !== undefined) {
      const region = { ...blurred, stride: blurred.width * 4 };
      drawTube(region, blurred, blurred, !keepsAlpha, haloGlass, this.#work);
    }
    return blurred;
  }

  prepareReflection(source: Picture, frame: CrtFrame): Picture {
    const near = this.#blur(source, frame.nearBlur);
    const far = this.#blur(near, frame.farBlur);
    return this.#draw(frame.reflectionSize, (dest) => drawReflection(dest, near, far, frame));
  }

  #draw(size: readonly number[], draw: (dest: Picture, work: number) => void): Picture {
    const dest = this.allocate(size[0], size[1]);
    if (this.#work !== undefined) draw(dest, this.#work);
    return dest;
  }

  #blur(source: Picture, { quarterSize, size, radius }: Blur): Picture {
    const quartered = quarterSize
      ? this.#draw(quarterSize, (dest) => quarter(dest, source))
      : source;
    const small = this.#resize(quartered, size, 'blur');
    return this.#draw(size, (dest, work) => resample(dest, small, work, radius, true));
  }

  #resize(source: Picture, to: readonly number[], purpose: ResizePurpose): Picture {
    return resizeSteps([source.width, source.height], to, purpose).reduce(
      (picture: Picture, { size, bell }) =>
        this.#draw(size, (dest, work) => resample(dest, picture, work, bell, purpose === 'blur')),
      source,
    );
  }
}
