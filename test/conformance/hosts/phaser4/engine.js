// Real Phaser games that move only when a test steps them.
import Phaser from 'phaser';
import { canvasOf, cpu, readWebGl } from '../../page/tools.js';

const games = [];

/** Every picture of `art` becomes a texture of the same name. A game that `isKept` outlives its test. */
export async function startGame({ isKept, ...config } = {}) {
  const scene = await new Promise((resolve) => {
    const game = new Phaser.Game({
      type: Phaser.WEBGL,
      width: 96,
      height: 64,
      transparent: true,
      antialias: false,
      antialiasGL: false,
      preserveDrawingBuffer: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        create() {
          resolve(this);
        },
      },
      ...config,
    });
    if (!isKept) games.push(game);
  });
  const { game } = scene;
  game.loop.stop();
  for (const [key, pixels] of Object.entries(art)) scene.textures.addImage(key, canvasOf(pixels));
  let now = 0;
  const step = (seconds = 1 / 60) => {
    now += seconds * 1000;
    game.step(now, seconds * 1000);
  };
  const frame = (seconds) => {
    const { renderer } = game;
    step(seconds);
    renderer.glWrapper.updateBindingsFramebuffer({ bindings: { framebuffer: null } });
    return readWebGl(renderer.gl, renderer);
  };
  return { game, scene, camera: scene.cameras.main, step, frame };
}

export function stopGames() {
  for (const game of games.splice(0)) {
    const extension = game.renderer?.gl?.getExtension('WEBGL_lose_context');
    game.destroy(true);
    game.step(0, 0);
    extension?.loseContext();
  }
}

export function viewOf(camera) {
  const { a, b, c, d, tx, ty } = camera.matrixCombined;
  return new cpu.Matrix(a, b, c, d, tx, ty);
}
