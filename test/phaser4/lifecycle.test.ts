import { expect, it } from 'vitest';
import { expectSameBytes } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { usePhaser } from './support.js';

describeWith('chromium', 'effects in the life of a Phaser game', () => {
  const run = usePhaser();

  it("follow the scene's clock, its time scale and its pauses, and their own time scale", async () => {
    const times = await run(async () => {
      const { game, scene, step } = await start({ width: 16, height: 16 });
      const { trail, crt, morph } = addEverything(scene);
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
      const { scene, frame } = await start();
      const { sprite, trail, residual, crt, morph } = addEverything(scene);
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

  it.each(['container', 'layer'])('fade with the %s that holds them', async (kind) => {
    const pairs = await run(async (kind) => {
      const { scene, frame } = await start();
      const holder = scene.add[kind]();
      const { sprite, trail, residual, crt, morph } = addEverything(scene);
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

  it('come back unaided after a lost context', async () => {
    const { before, after, smears } = await run(async () => {
      const { game, scene, step, frame } = await start();
      const { sprite, residual, crt, morph } = addEverything(scene);
      morph.progress = 0.3;
      const move = () => {
        sprite.x += 8;
        return frame(0.05);
      };
      move();
      move();
      residual.setVisible(false);
      const before = frame(0);
      const doomed = addEverything(scene);
      await loseAndRestore(game, () => {
        removeEverything(doomed);
        step(0);
      });
      const after = frame(0);
      for (const object of [...scene.children.list]) object.setVisible(object === residual);
      crt.setActive(false);
      const stale = shown(frame(0));
      sprite.setVisible(true);
      move();
      move();
      sprite.setVisible(false);
      return { before, after, smears: [stale, shown(frame(0))] };
    });
    expectSameBytes(after.data, before.data, 96);
    expect(smears).toEqual([0, 32]);
  });

  it('appear after a lost context during which they were first drawn', async () => {
    const [late, usual] = await run(async () => {
      const pictures = [];
      for (const isLate of [true, false]) {
        const { game, scene, step, frame } = await start();
        const { sprite, morph } = addEverything(scene);
        morph.progress = 0.3;
        if (isLate) await loseAndRestore(game, () => step(0));
        else step(0);
        for (let i = 0; i < 3; i++) {
          sprite.x += 8;
          step(0.05);
        }
        pictures.push(frame(0));
      }
      return pictures;
    });
    expect(usual.data.some((level) => level > 0)).toBe(true);
    expectSameBytes(late.data, usual.data, 96);
  });

  it('leave no GPU resource or listener after 200 rounds of create, resize and destroy', async () => {
    const { baseline, busy, after } = await run(async () => {
      const { game, scene, step } = await start({ width: 8, height: 8 });
      const { renderer } = game;
      const kinds = [
        'Buffer',
        'Texture',
        'Framebuffer',
        'Renderbuffer',
        'VertexArray',
        'Program',
        'Shader',
      ];
      const live = kinds.map((kind) => trackLive(renderer.gl, kind));
      const listeners = (emitter) =>
        emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);
      const count = () => {
        // Phaser keeps a camera filter's targets in a pool of its own, for any filter to use.
        renderer.drawingContextPool.clear();
        const wrappers = ['Buffer', 'Texture', 'Framebuffer', 'VAO', 'Program'].map(
          (kind) => renderer[`gl${kind}Wrappers`].length,
        );
        return [
          ...live.map(({ size }) => size),
          ...wrappers,
          ...[renderer, scene.events, scene.cameras.main].map(listeners),
          scene.children.length,
        ];
      };
      let busy;
      const round = (index) => {
        const effects = addEverything(scene);
        step();
        game.scale.resize(8 + (index % 5), 8 + (index % 3));
        step();
        busy ??= count();
        if (index % 4 === 3) scene.scene.restart();
        else removeEverything(effects);
        step();
      };
      for (let index = 0; index < 4; index++) round(index);
      const baseline = count();
      for (let index = 0; index < 200; index++) round(index);
      return { baseline, busy, after: count() };
    });
    expect(after).toEqual(baseline);
    for (let kind = 0; kind < 5; kind++) expect(busy[kind]).toBeGreaterThan(baseline[kind]);
  });

  it('end with their sprite, and with their scene even when off its display list', async () => {
    const ended = await run(async () => {
      const { game, scene, step } = await start({ width: 16, height: 16 });
      const first = addEverything(scene);
      const second = addEverything(scene);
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

  it("refuse Phaser's canvas mode, and say what to do", async () => {
    const { messages, children } = await run(async () => {
      const { scene, camera } = await start({ type: Phaser.CANVAS });
      const sprite = scene.add.image(0, 0, 'dot');
      const adders = [
        () => fx.addAfterimage(sprite),
        () => fx.addResidual(sprite),
        () => fx.addCrt(camera),
        () => fx.addMorph(scene, 0, 0, 'dot', 'flag'),
      ];
      return { messages: adders.map(messageOf), children: scene.children.length };
    });
    for (const message of messages)
      expect(message).toMatch(/needs Phaser's WebGL renderer.*Canvas.*Phaser\.WEBGL/);
    expect(children).toBe(1);
  });

  it('refuse bad arguments by name, and leave the scene as it was', async () => {
    const { messages, added } = await run(async () => {
      const { scene, camera, frame } = await start();
      const sprite = scene.add.image(0, 0, 'dot');
      const shape = scene.add.rectangle(0, 0, 4, 4);
      const gone = scene.add.image(0, 0, 'dot');
      gone.destroy();
      const messages = [
        () => fx.addAfterimage(shape),
        () => fx.addAfterimage(gone),
        () => fx.addAfterimage(sprite, { count: 0 }),
        () => fx.addResidual([]),
        () => fx.addResidual(sprite, { fade: 1 }),
        () => fx.addCrt(scene),
        () => fx.addCrt(camera, { preset: 'nope' }),
        () => fx.addMorph(sprite, 0, 0, 'dot', 'flag'),
        () => fx.addMorph(scene, 'dot', 'flag'),
        () => fx.addMorph(scene, 0, 0, 'dot', 'missing'),
        () => fx.addMorph(scene, 0, 0, sprite, 'dot'),
        () => fx.addMorph(scene, 0, 0, 'dot', 'flag', { duration: -1 }),
      ].map(messageOf);
      frame();
      return { messages, added: scene.children.length - 2 + camera.filters.internal.list.length };
    });
    const expected = [
      /^TypeError: sprite must be a Sprite.*addResidual/,
      /^Error: sprite has been destroyed/,
      /^RangeError: .*"count"/,
      /^TypeError: source must be/,
      /^TypeError: .*no option "fade"/,
      /^TypeError: target must be a camera/,
      /^RangeError: .*"preset"/,
      /^TypeError: scene must be a Phaser.Scene/,
      /^TypeError: x must be a finite number/,
      /^RangeError: to must be the key of a loaded texture, but is "missing"/,
      /^TypeError: from must be a texture's key/,
      /^RangeError: .*"duration"/,
    ];
    expect(messages).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(added).toBe(0);
  });
});
