import { Application } from 'pixi.js';
import { median } from '../report.js';
import { SCENES } from './scenes.js';

export { dissolves, morphFrame, textureReads } from './counts.js';
export { objectEffects } from './three.js';

const WARM_UP_FRAMES = 3;
const REHEARSAL_FRAMES = 2000;
const BATCHES = 5;

export function rendererName() {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!gl) throw new Error('This browser has no WebGL2.');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
}

/** Plays a tiny copy of a scene, so that its code is compiled as it is in a game under way. */
function rehearse(app, scene) {
  const { width, height } = app.screen;
  app.renderer.resize(8, 8);
  const seek = SCENES[scene](app, 8);
  for (let frame = 0; frame < REHEARSAL_FRAMES; frame++) {
    seek(frame / REHEARSAL_FRAMES);
    app.render();
  }
  for (const child of app.stage.removeChildren()) child.destroy();
  app.stage.filters = null;
  app.renderer.resize(width, height);
}

/** Unlike `finish`, a read really waits for the GPU. */
function waitFor(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** Opens a scene, and returns a function that draws some frames of it and waits for them. */
export async function openPlayer({ scene, width, height }) {
  const app = new Application();
  await app.init({ width, height, preference: 'webgl', autoStart: false });
  const seek = SCENES[scene](app);
  const play = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      seek(frame / frames);
      app.render();
      waitFor(app.renderer.gl);
    }
    if (app.renderer.gl.getError()) throw new Error(`WebGL failed while drawing ${scene}.`);
  };
  play(WARM_UP_FRAMES);
  return play;
}

/**
 * Returns median milliseconds. `mainThread` is the time to move and render one frame, from an idle
 * GPU. `frame` is that of frames sent back to back, up to the moment when the GPU has drawn them.
 */
export async function measure({ scene, width, height, side, frames, timesGpu }) {
  const app = new Application();
  await app.init({
    width,
    height,
    preference: 'webgl',
    powerPreference: 'high-performance',
    autoStart: false,
  });
  const { gl } = app.renderer;
  rehearse(app, scene);
  const seek = SCENES[scene](app, side);
  const draw = (index) => {
    seek(0.1 + (0.8 * index) / frames);
    app.render();
  };

  const singles = Array.from({ length: WARM_UP_FRAMES + frames }, (_, index) => {
    const start = performance.now();
    draw(index % frames);
    const time = performance.now() - start;
    waitFor(gl);
    return time;
  });
  const batches = Array.from({ length: timesGpu ? BATCHES : 0 }, () => {
    const start = performance.now();
    for (let index = 0; index < frames; index++) draw(index);
    waitFor(gl);
    return (performance.now() - start) / frames;
  });
  if (gl.isContextLost() || gl.getError()) throw new Error(`WebGL failed while drawing ${scene}.`);
  return { mainThread: median(singles.slice(WARM_UP_FRAMES)), frame: median(batches) };
}
