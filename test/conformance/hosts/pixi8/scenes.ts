import { expect, it } from 'vitest';

/** Gives the page `addScreens`, which returns a shown menu and a hidden, clickable level. */
function defineScreens() {
  globalThis.addScreens = () =>
    [art.flag, art.ring].map((pixels, index) => {
      const children = [new PIXI.Sprite({ texture: textureOf(pixels), eventMode: 'static' })];
      return app.stage.addChild(new PIXI.Container({ children, visible: !index }));
    });
}

export function scenes({ backend, run, close }) {
  it('gives each container back as the morph arrives at it, and takes it as it leaves', async () => {
    await run(defineScreens);
    const states = await run(() => {
      const [menu, next] = addScreens();
      const view = fx.addMorph(app, menu, next, { duration: 2 / 60 });
      const steps = [
        () => view.play(),
        () => tick(3),
        () => view.reverse(),
        () => tick(3),
        () => Object.assign(view, { pointer: { x: 0, y: 0 }, progress: 1 }),
        () => view.destroy(),
      ];
      return steps.map((step) => {
        step();
        return [menu.visible && 'menu', next.visible && 'next'].filter(Boolean).join();
      });
    });
    expect(states).toEqual(['', 'next', '', 'menu', '', 'next']);
  });

  it('leaves the next scene live and clickable, with no picture of it behind', async () => {
    await run(defineScreens);
    const result = await run(async () => {
      const [menu, next] = addScreens();
      next.removeFromParent();
      const calls = [0, 1].map(() => fx.morphScene(app, menu, next, { duration: 2 / 60 }));
      menu.destroy({ children: true });
      tick(3);
      const hit = new PIXI.EventBoundary(app.stage).hitTest(5, 5);
      return [await Promise.all(calls), hit === next.children[0], app.stage.children.length];
    });
    expect(result).toEqual([[true, true], true, 1]);
  });

  it('lets a later change of scene take over', async () => {
    await run(defineScreens);
    const result = await run(async () => {
      const [menu, next] = addScreens();
      const first = fx.morphScene(app, menu, next, { duration: 1 });
      tick();
      const second = fx.morphScene(app, next, menu, { duration: 2 / 60 });
      tick(3);
      return [await first, await second, menu.visible, next.visible, app.stage.children.length];
    });
    expect(result).toEqual([false, true, true, false, 2]);
  });

  it('lands on a container that has another parent', async () => {
    await run(defineScreens);
    const pair = await run(async () => {
      const [menu, next] = addScreens();
      app.stage.addChild(new PIXI.Container({ x: 50, y: 20, children: [next] }));
      const view = fx.addMorph(app, menu, next).seek(1);
      const real = await shoot();
      [view.visible, next.visible] = [true, false];
      return [await shoot(), real];
    });
    await close('morph-other-parent', pair);
  });

  // On WebGL, PixiJS clears whatever is bound, and not the target that it is given.
  it.runIf(backend === 'webgpu')('reads a cleared texture again for dust', async () => {
    const count = await run(async () => {
      const texture = PIXI.RenderTexture.create({ width: 24, height: 18 });
      app.renderer.render({ container: new PIXI.Sprite(textureOf(art.flag)), target: texture });
      const sprite = app.stage.addChild(new PIXI.Sprite(texture));
      fx.dissolve(app, sprite);
      app.renderer.clear({ target: texture, clearColor: [0, 0, 0, 0] });
      fx.dissolve(app, sprite);
      return shown(await shoot());
    });
    expect(count).toBe(0);
  });
}
