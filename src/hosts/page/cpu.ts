// The renderer for a browser without WebGL. The tags import this module dynamically, and only in
// such a browser, so that other browsers never load the WebAssembly.
import { exportPixels, importPixels } from '../../cpu/bitmap/convert.js';
import { type Surface, wordsOf } from '../../cpu/bitmap/surface.js';
import { kernels } from '../../cpu/wasm/kernels.js';
import { Scratch } from '../../cpu/wasm/scratch.js';
import { drawCrtFrame } from '../../effects/crt/cpu.js';
import { drawMorphOn } from '../../effects/morph/cpu/draw.js';
import { imageHeightOf, imageWidthOf } from '../webgl/texture.js';
import {
  type Context2D,
  createContext,
  type PageCrtRenderer,
  type PageMorphRenderer,
  resizeCanvas,
} from './renderer.js';

export class CpuRenderer implements PageMorphRenderer {
  readonly #target = new Scratch();
  readonly #source = new Scratch();
  readonly #staging = createContext(1, 1);

  /** Throws if WebAssembly cannot run. */
  constructor() {
    kernels();
  }

  drawMorph: PageMorphRenderer['drawMorph'] = (context, ...args) =>
    this.#draw(context, (target) => drawMorphOn(target, ...args));

  release(): void {}

  createCrtRenderer(): PageCrtRenderer {
    const readContext = createContext(1, 1, true);
    let picture: ImageData;
    return {
      read(source) {
        const [width, height] = [imageWidthOf(source), imageHeightOf(source)];
        resizeCanvas(readContext.canvas, width, height);
        readContext.clearRect(0, 0, width, height);
        readContext.drawImage(source, 0, 0);
        picture = readContext.getImageData(0, 0, width, height);
      },
      draw: (context, frame) => {
        const source = reserveSurface(this.#source, picture);
        importPixels(source, picture);
        this.#draw(context, (target) => drawCrtFrame(target, source, frame));
      },
      dispose() {},
    };
  }

  #draw(context: Context2D, paint: (target: Surface) => void): void {
    const target = reserveSurface(this.#target, context.canvas);
    const { width, height } = target;
    wordsOf(target).fill(0);
    paint(target);
    const image = new ImageData(width, height);
    exportPixels(target, image);
    const { canvas } = this.#staging;
    resizeCanvas(canvas, width, height);
    this.#staging.putImageData(image, 0, 0);
    context.drawImage(canvas, 0, 0);
  }
}

function reserveSurface(
  scratch: Scratch,
  { width, height }: { width: number; height: number },
): Surface {
  return { address: scratch.reserve(width * height * 4), width, height, transparent: true };
}
