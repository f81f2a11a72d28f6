import { expect, it } from 'vitest';
import { EXACT } from '../../limits.js';
import { KIND_NAMES } from './kinds.js';

export function grains({ run, close, reduceMotion }) {
  it.each(KIND_NAMES)('starts and ends exactly: %s', async (kind) => {
    const { whole, first, last, empty, gone, isSame } = await run(async (kind) => {
      const { scene, frame } = openWorld(renderer);
      const model = KINDS[kind]();
      addStage(renderer, scene, model);
      const describe = () => JSON.stringify([model.material].flat().map((each) => ({ ...each })));
      const [whole, before] = [frame(), describe()];
      const done = fx.dissolve(model, { duration: 0.1, preset: 'embers' });
      const first = frame();
      const gone = frame(0.1);
      await done;
      const empty = frame();
      fx.assemble(model, { duration: 0.1 });
      frame();
      const last = frame(0.0999999);
      frame(0.1);
      return { whole, first, last, empty, gone, isSame: model.visible && describe() === before };
    }, kind);
    await close(`three-first-${kind}`, [first, whole], EXACT);
    await close(`three-last-${kind}`, [last, whole], { mean: 0.01, within: 1, outliers: 0 });
    await close(`three-gone-${kind}`, [gone, empty], EXACT);
    expect(isSame).toBe(true);
  });

  it('eats the object from one side, and sheds grains of its colours behind nearer things', async () => {
    const found = await run(() => {
      const { scene, frame } = openWorld(renderer);
      const model = new THREE.Group().add(cube(0xff0000, -1, -1), cube(0x00ff00, 1, -1));
      const post = cube(0x0000ff, -0.4, 0, 3);
      post.scale.set(0.3, 4, 0.1);
      scene.add(model, post);
      const count = ({ data }, channel, rows = 80) =>
        data.filter((level, at) => at % 4 === channel && level > 0 && at < 512 * rows).length;
      const before = frame();
      fx.dissolve(model, { duration: 0.33, scatter: 6 });
      model.removeFromParent();
      frame();
      const during = frame(0.1);
      // Pure red, green and blue add up to the alpha, however they overlap and however faint.
      const isImpure = (alpha, at, data) =>
        at % 4 === 3 && Math.abs(data[at - 3] + data[at - 2] + data[at - 1] - alpha) > 4;
      scene.clear();
      return {
        impure: during.data.filter(isImpure).length,
        risen: [before, during].map((picture) => count(picture, 0, 46) > 30),
        isPostWhole: count(before, 2) === count(during, 2),
        right: colorAt(during, 1.4, -1),
        left: colorAt(during, -1.4, -1.4),
      };
    });
    expect(found).toEqual({
      impure: 0,
      risen: [false, true],
      isPostWhole: true,
      right: [0, 255, 0, 255],
      left: [0, 0, 0, 0],
    });
  });

  it('keeps the colour of a shiny, outlined object in its dust, which casts a shadow', async () => {
    const { hue, shadowed } = await run(() => {
      const { scene, frame } = openWorld(renderer);
      const shiny = new THREE.MeshPhysicalMaterial({ color: 0xff0000, anisotropy: 0.5 });
      const model = new THREE.Mesh(new THREE.SphereGeometry(), shiny);
      const ink = new THREE.MeshBasicMaterial({ color: 0x0000ff, side: THREE.BackSide });
      addStage(renderer, scene, model.add(new THREE.Mesh(new THREE.SphereGeometry(1.05), ink)));
      const [, wall] = scene.children;
      wall.material.color.set(0x00ff00);
      fx.dissolve(model, { duration: 0.2, sweep: 'none', stagger: 0, scatter: 0.1, dwindle: 0 });
      frame();
      const withShadow = frame(0.06);
      scene.children[0].shadow.intensity = 0;
      const withoutShadow = frame();
      wall.visible = false;
      const dust = frame();
      scene.clear();
      const sum = ({ data }, channel) =>
        data.reduce((total, level, at) => total + (at % 4 === channel ? level : 0), 0);
      return {
        hue: [1, 2].map((channel) => sum(dust, channel) / sum(dust, 0)),
        shadowed: (sum(withoutShadow, 1) - sum(withShadow, 1)) / 255,
      };
    });
    for (const share of hue) expect(share).toBeLessThan(0.2);
    expect(shadowed).toBeGreaterThan(50);
  });

  it('shows the nearer form in the dust of a parent that dies in mid-morph', async () => {
    const color = await run(() => {
      const { scene, frame } = openWorld(renderer);
      const hero = new THREE.Group().add(cube(0xff0000), cube(0x0000ff));
      scene.add(hero);
      fx.addMorph(...hero.children).seek(0.7);
      fx.dissolve(hero);
      const picture = frame();
      scene.clear();
      return colorAt(picture, 0, 0);
    });
    expect(color).toEqual([0, 0, 255, 255]);
  });

  it.each(['a point cloud', 'an object that grows from nothing'])(
    'gathers %s from afar',
    async (kind) => {
      const [isSpread, isWhole] = await run((isCloud) => {
        const { scene, frame } = openWorld(renderer);
        const { geometry, material } = cube(0xffffff);
        const model = isCloud
          ? new THREE.Points(geometry, new THREE.PointsMaterial({ size: 1 }))
          : new THREE.Mesh(geometry, material);
        scene.add(model);
        const whole = frame();
        model.scale.setScalar(+isCloud);
        fx.assemble(model, { duration: 0.2, scatter: 2 });
        frame();
        model.scale.setScalar(1);
        const outside = frame(0.1).data.filter((level, at) => level > 0 && whole.data[at] === 0);
        return [outside.length > 40, shown(frame(0.1)) === shown(whole)];
      }, kind === 'a point cloud');
      expect([isSpread, isWhole]).toEqual([true, true]);
    },
  );

  it('shares grains among 50 dissolves, uploads nothing as they play, and frees it all', async () => {
    const result = await run(async () => {
      const { scene, frame } = openWorld(renderer);
      const model = cube(0xffffff);
      const crowd = Array.from({ length: 50 }, (_, i) => model.clone().translateX(i / 10 - 2.5));
      scene.add(...crowd);
      frame();
      const before = meters.countResources();
      const { geometries } = renderer.info.memory;
      const ends = crowd.map((each) => fx.dissolve(each, { duration: 0.2, maxParticles: 256 }));
      frame();
      const added = renderer.info.memory.geometries - geometries;
      meters.traffic.uploadedBytes = 0;
      frame(0.1);
      const { uploadedBytes } = meters.traffic;
      frame(0.1);
      const results = [...new Set(await Promise.all(ends))];
      const hasHook = scene.onBeforeRender !== THREE.Scene.prototype.onBeforeRender;
      return { added, uploadedBytes, results, hasHook, counts: [before, meters.countResources()] };
    });
    expect(result).toMatchObject({ added: 1, uploadedBytes: 0, results: [true], hasHook: false });
    expect(result.counts[1]).toEqual(result.counts[0]);
  });

  it('outlasts an object that is disposed of at once, and leaks nothing of it', async () => {
    const [before, drawn, after] = await run(() => {
      const { scene, frame } = openWorld(renderer);
      const before = { ...renderer.info.memory };
      const model = KINDS.textured();
      scene.add(model);
      frame();
      fx.dissolve(model, { duration: 0.1 });
      for (const part of [model.geometry, model.material.map, model.material]) part.dispose();
      const drawn = shown(frame(model.removeFromParent() && 0));
      frame(0.1);
      return [before, drawn, renderer.info.memory];
    });
    expect(drawn).toBeGreaterThan(500);
    expect(after).toEqual(before);
  });

  it("keeps a game's own shader hook and scene hook working", async () => {
    const reds = await run(() => {
      const { scene, frame } = openWorld(renderer);
      const model = cube(0);
      let kept;
      model.material.onBeforeCompile = (shader) => {
        kept = shader;
        shader.uniforms.red = { value: 0 };
        shader.fragmentShader = `uniform float red;\n${shader.fragmentShader.replace(/}\s*$/, 'gl_FragColor.r = red;}')}`;
      };
      scene.add(model);
      frame();
      fx.assemble(model, { duration: 0.1 });
      frame();
      scene.onBeforeRender = () => {
        kept.uniforms.red.value += 0.2;
      };
      return [frame(0.0999), frame(0.1), frame()].map((picture) => colorAt(picture, 0, 0)[0]);
    });
    expect(reds).toEqual([51, 102, 153]);
  });

  it('resolves to false when a later call takes over, or the scene is cleared', async () => {
    const results = await run(async () => {
      const { scene, frame } = openWorld(renderer);
      const model = cube(0xffffff);
      scene.add(model);
      const first = fx.assemble(model);
      const second = fx.dissolve(model, { duration: 0 });
      const state = [model.visible, scene.children.length, shown(frame())];
      const third = fx.assemble(model);
      scene.clear();
      return [await Promise.all([first, second, third]), state, model.visible];
    });
    expect(results).toEqual([[false, true, false], [false, 1, 0], true]);
  });

  it('carries one object to another, and leaves the real one with nothing held', async () => {
    const result = await run(async () => {
      const { scene, frame } = openWorld(renderer);
      const [from, to] = [arm().pose(1, 0).translateX(-2), cube(0x0000ff, 2)];
      scene.add(from, to);
      frame();
      const before = meters.countResources();
      const morph = fx.addMorph(from, to, { duration: 0.1, scatter: 0.3, glow: 0, glints: 0 });
      const middles = [0.35, 0.5, 0.65].map((progress) => {
        const { data } = morph.seek(progress) && frame();
        // The middle of everything that shows, whatever its colour.
        const reddened = data.map((_, at) => (at % 4 ? 0 : data[at + 3]));
        return middleOf({ width: 128, data: reddened }, 0).x;
      });
      const done = morph.play();
      const end = colorAt(frame(0.1), 2, 0);
      const state = [await done, from.visible, to.visible, scene.children.length];
      const after = meters.countResources();
      morph.reverse();
      frame();
      frame(0.1);
      return { middles, end, state, isBack: from.visible && !to.visible, before, after };
    });
    const [early, middle, late] = result.middles;
    expect([early < middle - 5, middle < late - 5, Math.abs(middle - 64) < 25]).toEqual([
      true,
      true,
      true,
    ]);
    expect(result).toMatchObject({
      end: [0, 0, 255, 255],
      state: [true, false, true, 2],
      isBack: true,
    });
    expect(result.after).toEqual(result.before);
  });

  it('fades in place for a visitor who prefers reduced motion', async () => {
    await reduceMotion();
    const [share, strays] = await run(() => {
      const { scene, frame } = openWorld(renderer);
      const model = cube(0xffffff);
      scene.add(model);
      const whole = frame();
      fx.dissolve(model, { duration: 0.2 });
      frame();
      const half = frame(0.1);
      scene.clear();
      return [
        shown(half) / shown(whole),
        half.data.filter((level, at) => level > whole.data[at]).length,
      ];
    });
    expect([share, strays]).toEqual([expect.closeTo(0.5, 1), 0]);
  });

  it('names what is wrong, and changes nothing', async () => {
    const [errors, isUntouched] = await run(async () => {
      const { scene } = openWorld(renderer);
      const model = cube(0);
      scene.add(model);
      const calls = [
        () => fx.dissolve(cube(0)),
        () => fx.assemble(model, { duration: -1 }),
        () => fx.addMorph(model, model),
        () => fx.addMorph(model, 'wolf'),
        () => fx.addAfterimage(model, { count: 0 }),
      ];
      const errors = await Promise.all(calls.map((call) => (async () => call())().catch(String)));
      return [errors, model.visible && scene.children.length === 1];
    });
    expect(errors).toEqual([
      'Error: object must be inside a Scene. Add it to one first.',
      expect.stringContaining('assemble option "duration" must be a number from 0'),
      'Error: from and to must be separate objects, but one is or holds the other.',
      'TypeError: to must be an Object3D, but is "wolf".',
      expect.stringContaining('option "count" must be a whole number from 1'),
    ]);
    expect(isUntouched).toBe(true);
  });
}
