import { beforeAll, expect, it } from 'vitest';
import { expectSameBytes } from '../../../support/pictures.js';

/** Defines `addEffects`, which puts one of each effect in a Phaser scene. */
function defineScene() {
  globalThis.addEffects = (scene) => {
    const sprite = scene.add.sprite(6, 6, 'dot');
    return {
      sprite,
      trail: fx.addAfterimage(sprite),
      residual: fx.addResidual(sprite, { count: 30, maxMemory: 1 }),
      crt: fx.addCrt(scene.cameras.main, { preset: 'classic' }),
      morph: fx.addMorph(scene, 48, 32, 'flag', 'ring', { particleSize: 4 }),
    };
  };
}

export function lifecycle({ run }) {
  beforeAll(() => run(defineScene));

  it("follows the scene's clock, its time scale and its pauses, and its own time scale", async () => {
    const times = await run(async () => {
      const { game, scene, step } = await startGame({ width: 16, height: 16 });
      const { trail, crt, morph } = addEffects(scene);
      morph.play();
      const times = [];
      const note = () => {
        step(0.25);
        times.push([trail.time, crt.time, morph.progress * 2]);
      };
      note();
      scene.time.timeScale = 0.5;
      note();
      scene.time.paused = true;
      note();
      scene.time.paused = false;
      game.scene.pause(scene);
      note();
      game.scene.resume(scene);
      for (const effect of [trail, crt, morph]) effect.timeScale = 4;
      note();
      return times;
    });
    expect(times).toEqual([0.25, 0.375, 0.375, 0.375, 0.875].map((time) => [time, time, time]));
  });

  it('can be tweened', async () => {
    const { halfway, faded } = await run(async () => {
      const { scene, frame } = await startGame();
      const { sprite, trail, residual, crt, morph } = addEffects(scene);
      frame(0.1);
      sprite.setVisible(false);
      const tweens = [
        scene.tweens.add({ targets: [trail, residual, morph], alpha: 0 }),
        scene.tweens.add({ targets: crt, intensity: 0 }),
        scene.tweens.add({ targets: morph, progress: 1 }),
      ];
      // Phaser's tweens run on the wall clock.
      scene.tweens.pauseAll();
      const forward = (milliseconds) => {
        for (const tween of tweens) tween.forward(0).forward(milliseconds);
        return frame(0);
      };
      const isShown = shown(forward(500)) > 0;
      const halfway = [
        isShown,
        ...[trail.alpha, crt.intensity, morph.progress].map((value) => value.toFixed(1)),
      ];
      return { halfway, faded: shown(forward(500)) };
    });
    expect({ halfway, faded }).toEqual({ halfway: [true, '0.5', '0.5', '0.5'], faded: 0 });
  });

  it.each(['container', 'layer'])('fades with the %s that holds it', async (kind) => {
    const pairs = await run(async (kind) => {
      const { scene, frame } = await startGame();
      const holder = scene.add[kind]();
      const { sprite, trail, residual, crt, morph } = addEffects(scene);
      crt.camera.filters.internal.remove(crt);
      holder.add([sprite, morph]);
      for (let i = 0; i < 12; i++) {
        sprite.x += 5;
        frame();
      }
      sprite.setVisible(false);
      const effects = [trail, residual, morph];
      return effects.map((effect) => {
        for (const other of effects) other.setVisible(other === effect);
        holder.alpha = 0.5;
        const inherited = frame(0);
        holder.alpha = 1;
        effect.alpha = 0.5;
        return [inherited, frame(0)];
      });
    }, kind);
    for (const [inherited, own] of pairs) {
      expect(own.data.some(Boolean)).toBe(true);
      expectSameBytes(inherited.data, own.data, 96);
    }
  });

  it('ends with its sprite, and with its scene even when off its display list', async () => {
    const ended = await run(async () => {
      const { game, scene, step } = await startGame({ width: 16, height: 16 });
      const first = addEffects(scene);
      const second = addEffects(scene);
      const container = scene.add.container(0, 0, [first.sprite]);
      step();
      container.destroy();
      const withSprite = [first.trail, first.residual].map(({ isDestroyed }) => isDestroyed);
      const played = second.morph.removeFromDisplayList().play();
      game.scene.stop(scene);
      step();
      const withScene = [second.trail, second.residual, second.morph].map(
        ({ isDestroyed }) => isDestroyed,
      );
      return { withSprite, withScene, played: await played, crt: second.crt.active };
    });
    expect(ended).toEqual({
      withSprite: [true, true],
      withScene: [true, true, true],
      played: false,
      crt: false,
    });
  });

  it("refuses Phaser's canvas mode, and says what to do", async () => {
    const { messages, children } = await run(async () => {
      const { scene, camera } = await startGame({ type: Phaser.CANVAS });
      const sprite = scene.add.image(0, 0, 'dot');
      const adders = [
        () => fx.addAfterimage(sprite),
        () => fx.addResidual(sprite),
        () => fx.addCrt(camera),
        () => fx.addMorph(scene, 0, 0, 'dot', 'flag'),
      ];
      return { messages: adders.map(refusal), children: scene.children.length };
    });
    for (const message of messages)
      expect(message).toMatch(/needs Phaser's WebGL renderer.*Canvas.*Phaser\.WEBGL/);
    expect(children).toBe(1);
  });

  it('refuses bad arguments by name, and leaves the scene as it was', async () => {
    const { messages, added } = await run(async () => {
      const { scene, camera, frame } = await startGame();
      const sprite = scene.add.image(0, 0, 'dot');
      const shape = scene.add.rectangle(0, 0, 4, 4);
      const gone = scene.add.image(0, 0, 'dot');
      gone.destroy();
      const messages = [
        () => fx.addAfterimage(new Set([shape])),
        () => fx.addAfterimage(gone),
        () => fx.addAfterimage(sprite, { count: 0 }),
        () => fx.addResidual([]),
        () => fx.addResidual(sprite, { fade: 1 }),
        () => fx.addAfterimage(sprite, { count: shape }),
        () => fx.addCrt(scene),
        () => fx.addCrt(camera, { preset: 'nope' }),
        () => fx.addMorph('dot', 'flag'),
        () => fx.addMorph(scene, 'dot', 'flag'),
        () => fx.addMorph(scene, 0, 0, 'dot', 'missing'),
        () => fx.addMorph(scene, 0, 0, 7, 'dot'),
        () => fx.addMorph(scene, 0, 0, 'dot', 'flag', { duration: -1 }),
      ].map(refusal);
      frame();
      return { messages, added: scene.children.length - 2 + camera.filters.internal.list.length };
    });
    const expected = [
      /^TypeError: object must be a Sprite, Container, .* but is a Set/,
      /^Error: object has been destroyed/,
      /^RangeError: .*"count"/,
      /^TypeError: source must be/,
      /^TypeError: .*no option "fade"/,
      /^TypeError: .*"count" must be .* but is a Rectangle\.$/,
      /^TypeError: target must be a camera/,
      /^RangeError: .*"preset"/,
      /^TypeError: The first argument must be a Phaser.Scene, or a game object/,
      /^TypeError: x must be a finite number/,
      /^RangeError: to must be the key of a loaded texture, but is "missing"/,
      /^TypeError: from must be a texture's key/,
      /^RangeError: .*"duration"/,
    ];
    expect(messages).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(added).toBe(0);
  });

  it('leaves no GPU object or listener when its scene restarts', async () => {
    const { baseline, busy, after } = await run(async () => {
      const scene = await openScene({ width: 8, height: 8 });
      let busy;
      const round = () => {
        addEffects(scene.scene);
        scene.tick();
        busy = scene.countHeld();
        scene.restart();
      };
      round();
      const baseline = scene.countHeld();
      for (let index = 0; index < 50; index++) round();
      return { baseline, busy, after: scene.countHeld() };
    });
    expect(after).toEqual(baseline);
    for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'VertexArray'])
      expect(busy[kind]).toBeGreaterThan(baseline[kind] ?? 0);
  });
}
