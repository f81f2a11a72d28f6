import { BLUR } from '../../../generated/crt/blur.program.js';
import { FILTER } from '../../../generated/crt/filter.program.js';
import { QUARTER } from '../../../generated/crt/quarter.program.js';
import type { Device, Target, Texture } from '../../../gpu/device.js';
import type { Program } from '../../../gpu/program.js';
import { bell, type ResizePurpose, resizeSteps } from '../filter.js';
import type { Blur } from '../frame.js';

type Pair = readonly number[];

interface Pass {
  readonly program: Program;
  readonly uniforms: object;
  readonly textures: Record<string, Picture>;
}

/** Either the input, or a pass that is still to be drawn. */
export interface Picture {
  readonly size: Pair;
  readonly pass?: Pass;
  texture?: Texture;
}

/** Lists the passes of one frame, and then draws them in that order. */
export class PassList {
  readonly #pictures: Picture[] = [];

  add<Uniforms extends object, Key extends string>(
    program: Program<Uniforms, Key>,
    uniforms: NoInfer<Uniforms>,
    textures: Record<NoInfer<Key>, Picture>,
    size: Pair,
  ): Picture {
    const picture = { size, pass: { program, uniforms, textures } };
    this.#pictures.push(picture);
    return picture;
  }

  resize(source: Picture, to: Pair, purpose: ResizePurpose): Picture {
    const power = purpose === 'blur' ? 2 : 1;
    return resizeSteps(source.size, to, purpose).reduce(
      (picture: Picture, step) =>
        this.add(FILTER, { ...step, pictureSize: picture.size, power }, { picture }, step.size),
      source,
    );
  }

  blur(source: Picture, { quarterSize, size, radius }: Blur): Picture {
    let picture = source;
    if (quarterSize)
      picture = this.add(QUARTER, { pictureSize: source.size }, { picture }, quarterSize);
    picture = this.resize(picture, size, 'blur');
    for (let axis = 0; axis < 2; axis++) {
      const [near, far] = [bell(1 / radius[axis]), bell(2 / radius[axis])];
      const weights = [1, near, far].map((weight) => weight / (1 + 2 * (near + far)));
      picture = this.add(BLUR, { direction: [1 - axis, axis], weights }, { picture }, size);
    }
    return picture;
  }

  /** The last pass draws into `target`, and the others into textures from the device's pool. */
  draw(device: Device, target: Target, index = 0): void {
    const picture = this.#pictures[index];
    const { program, uniforms, textures: inputs } = picture.pass as Pass;
    const textures: Record<string, Texture> = {};
    for (const key in inputs) textures[key] = inputs[key].texture as Texture;
    if (index === this.#pictures.length - 1) {
      device.draw(program, { uniforms, textures }, target);
      return;
    }
    device.pool.lend(picture.size[0], picture.size[1], (offscreen) => {
      device.draw(program, { uniforms, textures, blend: 'replace' }, offscreen);
      picture.texture = offscreen;
      this.draw(device, target, index + 1);
    });
  }
}
