// For a browser with no WebGL. It is imported only there, so no other loads the WebAssembly.
import { exportPixels, importPixels } from '../../cpu/bitmap/convert.js';
import { type Surface, wordsOf } from '../../cpu/bitmap/surface.js';
import { kernels } from '../../cpu/wasm/kernels.js';
import { Scratch } from '../../cpu/wasm/scratch.js';
import { drawCrtFrame } from '../../effects/crt/cpu.js';
import { drawMorphOn } from '../../effects/morph/cpu/draw.js';
import {
  type Context2D,
  createContext,
  type MorphPainter,
  resize,
  type Tube,
} from '../page/painter.js';

export class CpuPainter implements MorphPainter {
  readonly #target = new Scratch();
  readonly #source = new Scratch();
  readonly #staging = createContext(1, 1);

  /** Throws if WebAssembly cannot run. */
  constructor() {
    kernels();
  }

  drawMorph: MorphPainter['drawMorph'] = (context, ...frame) =>
    this.#draw(context, (target) => drawMorphOn(target, ...frame));

  release(): void {}

  createTube(): Tube {
    const reader = createContext(1, 1, true);
    let picture: ImageData;
    return {
      read(source) {
        const { videoWidth: width = source.width, videoHeight: height = source.height } =
          source as Partial<HTMLVideoElement>;
        resize(reader.canvas, width, height);
        reader.clearRect(0, 0, width, height);
        reader.drawImage(source, 0, 0);
        picture = reader.getImageData(0, 0, width, height);
      },
      draw: (context, frame) => {
        const source = surfaceIn(this.#source, picture);
        importPixels(source, picture);
        this.#draw(context, (target) => drawCrtFrame(target, source, frame));
      },
      dispose() {},
    };
  }

  #draw(context: Context2D, paint: (target: Surface) => void): void {
    const target = surfaceIn(this.#target, context.canvas);
    const { width, height } = target;
    wordsOf(target).fill(0);
    paint(target);
    const image = new ImageData(width, height);
    exportPixels(target, image);
    const { canvas } = this.#staging;
    resize(canvas, width, height);
    this.#staging.putImageData(image, 0, 0);
    context.drawImage(canvas, 0, 0);
  }
}

function surfaceIn(
  scratch: Scratch,
  { width, height }: { width: number; height: number },
): Surface {
  return { address: scratch.reserve(width * height * 4), width, height, transparent: true };
}
