import type { MatrixLike } from '../../../core/math/affine.js';
import { CROSS_FADE } from '../../../generated/morph/cross-fade.program.js';
import { PARTICLES } from '../../../generated/morph/particles.program.js';
import { drawPictureOver } from '../../../gpu/copy.js';
import type { Device, GpuResource, Offscreen, Target } from '../../../gpu/device.js';
import { CloudFrame } from '../model/cloud/frame.js';
import { MorphFrame, type MorphMode, setMorphFrame } from '../model/frame.js';
import type { Morph } from '../model/morph.js';
import { drawCloud, prepareCloud } from './cloud.js';
import { drawParticles } from './particles.js';
import { acquireUpload, releaseUpload, type Upload } from './uploads.js';
import { WaveTable } from './wave-table.js';

function withAlpha(target: Target, alpha: number): Target {
  return alpha === 1 ? target : { ...target, tint: target.tint.map((level) => level * alpha) };
}

/** Draws a morph on the GPU. Its tables are uploaded once, and a frame uploads only its waves. */
export class GpuMorph implements GpuResource {
  readonly #device: Device;
  readonly #frame = new MorphFrame();
  readonly #cloudFrame = new CloudFrame();
  #upload: Upload | undefined;
  #waves: WaveTable | undefined;

  constructor(device: Device) {
    this.#device = device;
  }

  /**
   * Uploads a model's particles, replacing the previous ones. If that fails, the previous ones
   * stay.
   */
  load({ legs, options }: Morph): void {
    const upload = acquireUpload(this.#device, legs);
    releaseUpload(this.#upload);
    this.#upload = upload;
    this.#waves ??= new WaveTable(this.#device);
    this.#device.prepare(PARTICLES);
    if (legs.some(({ cloud }) => cloud)) prepareCloud(this.#device, options);
  }

  /** Draws the model that is loaded. `matrix` maps it to the target's pixels. */
  draw(
    morph: Morph,
    progress: number,
    matrix: MatrixLike,
    target: Target,
    alpha: number,
    mode: MorphMode = 'all',
  ): void {
    const frame = this.#frame;
    const opacity = alpha * target.tint[3];
    if (!(opacity > 0 && setMorphFrame(frame, morph, progress, matrix))) return;
    const { dissolves, assembles } = morph.legs[frame.leg];
    if (mode === 'cross-fade' && frame.progress % 1) {
      this.#crossFade(morph, withAlpha(target, alpha));
    } else if ((opacity === 1 && target.blendsNormally) || dissolves || assembles) {
      this.#drawLayers(morph, withAlpha(target, alpha), mode);
    } else {
      // The image with fewer cells has duplicated particles, which would build up if each were
      // faded or added separately. So the morph is drawn offscreen, and blended as a whole.
      this.#drawOffscreen(morph, target, mode, (picture) =>
        drawPictureOver(this.#device, picture, target, alpha),
      );
    }
  }

  dispose(): void {
    releaseUpload(this.#upload);
    this.#waves?.dispose();
    this.#upload = this.#waves = undefined;
  }

  #crossFade(morph: Morph, target: Target): void {
    const frame = this.#frame;
    const uniforms = { share: frame.progress };
    frame.progress = 0;
    this.#drawOffscreen(morph, target, 'all', (from) => {
      frame.progress = 1;
      this.#drawOffscreen(morph, target, 'all', (to) =>
        this.#device.draw(CROSS_FADE, { uniforms, textures: { from, to } }, target),
      );
    });
  }

  #drawOffscreen(
    morph: Morph,
    { width, height }: Target,
    mode: MorphMode,
    use: (picture: Offscreen) => void,
  ): void {
    this.#device.pool.lend(width, height, (picture) => {
      this.#device.clear(picture);
      this.#drawLayers(morph, picture, mode);
      use(picture);
    });
  }

  #drawLayers(morph: Morph, target: Target, mode: MorphMode): void {
    if (!this.#upload || !this.#waves) return;
    const [device, frame, cloudFrame] = [this.#device, this.#frame, this.#cloudFrame];
    const { cloud, cloudPlan } = morph.legs[frame.leg];
    const { pages, clouds } = this.#upload.tables;
    const tables = clouds[frame.leg];
    if (mode !== 'loose' || !cloud) {
      drawParticles(device, pages[frame.leg], this.#waves, morph, frame, target);
    }
    if (!cloud || !cloudPlan || !tables) return;
    if (cloudFrame.set(cloud, cloudPlan, morph.options, frame, target)) {
      drawCloud(device, tables, cloudPlan, cloudFrame, target);
    }
  }
}
