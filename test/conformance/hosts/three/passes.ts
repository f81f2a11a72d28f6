import { expect, it } from 'vitest';
import { RESAMPLED, ROUNDING } from '../../limits.js';

const ORDERS = [
  'before OutputPass',
  'after OutputPass',
  'between it and another',
  'with no OutputPass',
  'after it and a HUD',
];

/** Gives the page `compose`, which adds a pass in one of those places. */
function defineCompose() {
  globalThis.compose = async ({ composer }, pass, order) => {
    const { ShaderPass } = await load(
      '/node_modules/three/examples/jsm/postprocessing/ShaderPass.js',
    );
    const [output, copy] = [new OutputPass(), new ShaderPass(composer.copyPass.material)];
    const [{ constructor: RenderPass, camera }] = composer.passes;
    const hud = Object.assign(new RenderPass(new THREE.Scene(), camera), { clear: false });
    const passes = [
      [pass, output],
      [output, pass],
      [output, pass, copy],
      [pass],
      [output, hud, pass],
    ][order];
    for (const each of passes) composer.addPass(each);
    return () => {
      for (const part of [pass, output, composer]) part.dispose();
    };
  };
}

export function passes({ run, close }) {
  it.each(ORDERS)('gives the CRT its sRGB levels %s, from the first frame on', async (order) => {
    await run(defineCompose);
    const [expected, ...frames] = await run(async (order) => {
      const view = openView(renderer);
      addBox(view.scene, 0xffffff, 0, 0, 128, 80).material.map = Object.assign(
        storedTexture(art.screen),
        { colorSpace: THREE.SRGBColorSpace },
      );
      const end = await compose(view, new fx.CrtPass(), order);
      const frames = [view.shoot(), view.shoot()];
      end();
      return [
        onCpu(frames[0], (target) => cpu.drawCrt(target, bitmapOf(art.screen), new cpu.Crt(), 0)),
        ...frames,
      ];
    }, ORDERS.indexOf(order));
    for (const frame of frames) await close(`three-crt-${order}`, [frame, expected], RESAMPLED);
  });

  it.each(ORDERS)('smears one object in its own colour on a clear canvas, %s', async (order) => {
    await run(defineCompose);
    const pair = await run(async (order) => {
      const view = openView(renderer);
      const [mover, other] = [10, 50].map((y) => addBox(view.scene, 0xc86432, 0, y, 8, 8));
      const end = await compose(
        view,
        new fx.ResidualPass(view.scene, view.camera, { objects: [mover] }),
        order,
      );
      const surface = new cpu.ResidualSurface();
      const box = new cpu.BitmapData(8, 8, true, 0xffc86432);
      for (let tick = 1; tick <= 8; tick++) {
        mover.position.x = other.position.x = 4 + 12 * tick;
        view.draw(1 / 60);
        surface.step().stamp(box, at(12 * tick, 10));
      }
      const actual = view.shoot();
      end();
      return [
        actual,
        onCpu(actual, (target) => {
          cpu.drawResidual(target, surface);
          target.draw(box, at(96, 50));
        }),
      ];
    }, ORDERS.indexOf(order));
    await close(`three-smear-${order}`, pair, ROUNDING);
  });

  it('under a perspective camera, keeps the smear behind its object and out of a wall, with its light', async () => {
    const row = await run(() => {
      const view = openView(renderer, 64, 16);
      const camera = new THREE.PerspectiveCamera(
        2 * THREE.MathUtils.radToDeg(Math.atan(8 / 1000)),
        4,
        1,
        2000,
      );
      camera.position.set(32, -8, 1000);
      view.composer.passes[0].camera = camera;
      const mover = addBox(view.scene, 0, 0, 4, 8, 8);
      mover.material = new THREE.MeshLambertMaterial({ color: 0xff0000 });
      view.scene.add(new THREE.AmbientLight(0xffffff, Math.PI));
      addBox(view.scene, 0x0000ff, 16, 0, 16, 16, 1);
      const pass = new fx.ResidualPass(view.scene, camera, {
        objects: [mover],
        count: 255,
        blendMode: 'add',
        fadeTo: 0x00ff00,
        alpha: 0.5,
      });
      view.composer.addPass(pass);
      for (const x of [8, 24, 40, 56]) {
        mover.position.x = x;
        view.draw(1 / 60);
      }
      const { data } = view.shoot();
      pass.dispose();
      return [8, 24, 56].map((x) => [...data.slice(4 * (8 * 64 + x), 4 * (8 * 64 + x) + 4)]);
    });
    expect(row[0]).toEqual([125, 1, 0, 126].map((level) => expect.closeTo(level, -0.5)));
    expect(row.slice(1)).toEqual([
      [0, 0, 255, 255],
      [255, 0, 0, 255],
    ]);
  });

  it('keeps a smear in its place as the pixels and the frustum change, and lets it fade once its object is gone', async () => {
    const { middle, isEmpty } = await run(() => {
      const view = openView(renderer);
      const box = addBox(view.scene, 0xff0000, 20, 20, 8, 8);
      const pass = new fx.ResidualPass(view.scene, view.camera, { objects: [box], count: 4 });
      view.composer.addPass(pass);
      view.draw(1 / 60);
      view.scene.remove(box);
      renderer.setPixelRatio(0.5);
      view.composer.setPixelRatio(0.5);
      Object.assign(view.camera, { right: 32, bottom: -40 }).updateProjectionMatrix();
      const middle = middleOf(view.shoot(), 0);
      view.draw(5 / 60);
      const { isEmpty } = pass;
      pass.dispose();
      return { middle, isEmpty };
    });
    expect([middle, isEmpty]).toEqual([{ x: 48, y: 24 }, true]);
  });

  it.each(['perspective', 'orthographic'])(
    'hides a smear behind nearer things only: %s',
    async (kind) => {
      const colors = await run((kind) => {
        const view = openView(renderer);
        const camera =
          kind === 'perspective'
            ? openWorld(renderer).camera
            : new THREE.OrthographicCamera(-3.2, 3.2, 2, -2, 0, 50).translateZ(10);
        view.composer.passes[0].camera = camera;
        const [mover, near, far] = [
          cube(0xff0000),
          cube(0x0000ff, 50, 0, 2),
          cube(0x00ff00, 50, 0, -2),
        ];
        view.scene.add(mover, near, far);
        const pass = new fx.ResidualPass(view.scene, camera, { objects: [mover], count: 255 });
        view.composer.addPass(pass);
        for (mover.position.x = -2; mover.position.x < 3; mover.position.x++) view.draw(1 / 60);
        [near.position.x, far.position.x] = [-1.2, 0];
        // The smear keeps its place in the world as an orthographic camera moves across and closer.
        const pan = kind === 'perspective' ? 0 : 1;
        camera.translateX(pan).translateZ(-5 * pan);
        const picture = view.shoot(1 / 60);
        pass.dispose();
        return [-1.4, 0].map((x) =>
          colorAt(picture, x - pan, 0)
            .slice(0, 3)
            .map((level) => level > 128),
        );
      }, kind);
      expect(colors).toEqual([
        [false, false, true],
        [true, false, false],
      ]);
    },
  );

  it('draws a morph beside a smear once a frame, into the same texture', async () => {
    const found = await run(() => {
      const view = openView(renderer);
      const mover = addBox(view.scene, 0xff0000, 20, 20, 8, 8);
      addBox(view.scene, 0x0000ff, 0, 0, 8, 8, 1);
      const morph = new fx.MorphMesh(art.flag, art.speckle).seek(0.5);
      morph.position.set(30, -30, 0);
      morph.scale.setScalar(20);
      view.scene.add(morph);
      const pass = new fx.ResidualPass(view.scene, view.camera, { objects: [mover] });
      view.composer.addPass(pass);
      const textures = [];
      morph.onAfterRender = () => textures.push(morph.material.map);
      for (let frame = 0; frame < 3; frame++) view.draw(1 / 60);
      for (const effect of [pass, morph]) effect.dispose();
      return { draws: textures.length, textures: new Set(textures).size };
    });
    expect(found).toEqual({ draws: 3, textures: 1 });
  });

  it('stamps an object whose userData is circular, as it was at the call', async () => {
    const middle = await run(() => {
      const view = openView(renderer);
      const pass = new fx.ResidualPass(view.scene, view.camera, { objects: [] });
      view.composer.addPass(pass);
      const box = addBox(new THREE.Group(), 0xff0000, 20, 20, 8, 8);
      box.userData.self = box.userData;
      pass.stamp(box);
      box.position.x = 100;
      const middle = middleOf(view.shoot(), 0);
      pass.dispose();
      return middle;
    });
    expect(middle).toEqual({ x: 24, y: 24 });
  });

  it('names what it was given, and what it takes', async () => {
    const errors = await run(() => {
      const { scene, camera } = openView(renderer);
      return [
        () => new fx.ResidualPass(camera, scene),
        () => new fx.ResidualPass(scene, camera, { objects: new THREE.Mesh() }),
        () => new fx.MorphMesh(new THREE.Texture(), art.flag),
        () => new fx.MorphMesh(art.flag, new THREE.Sprite()),
      ].map(refusal);
    });
    expect(errors).toEqual([
      'TypeError: scene must be a Scene, but is an OrthographicCamera.',
      'TypeError: ResidualPass option "objects" must be a list of Object3D, but is a Mesh.',
      "Error: from has not loaded yet. Await the loader's loadAsync first.",
      'TypeError: to must be a Texture or Pixels, but is a Sprite.',
    ]);
  });
}
