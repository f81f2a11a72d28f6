import { expect, it } from 'vitest';
import { ROUNDING } from '../../limits.js';

/** Gives the page `meshAt`, a photograph's mesh with its middle at a pixel, and `read`. */
function defineHelpers() {
  globalThis.meshAt = (scene, x, y, image = art.photo) => {
    const mesh = new fx.MorphMesh(image, art.flag);
    mesh.position.set(x, -y, 0);
    mesh.scale.setScalar(40);
    scene.add(mesh);
    return mesh;
  };
  globalThis.read = (renderer) => readWebGl(renderer.getContext(), renderer.domElement);
}

export function renderers({ run, compare, isOldest }) {
  it.skipIf(isOldest)('draws the same with a reversed depth buffer', async () => {
    await run(defineHelpers);
    await compare('three-reversed', ROUNDING, () =>
      [true, false].map((reversedDepthBuffer) => {
        const own = new THREE.WebGLRenderer({ alpha: true, reversedDepthBuffer });
        if (own.capabilities.reversedDepthBuffer !== reversedDepthBuffer)
          throw new Error('This browser cannot reverse depth.');
        const view = openView(own);
        meshAt(view.scene, 90, 40);
        const mover = addBox(view.scene, 0xff8000, 0, 30, 8, 8);
        const wall = addBox(view.scene, 0x0000ff, 200, 0, 10, 80, 5);
        view.composer.addPass(new fx.ResidualPass(view.scene, view.camera, { objects: [mover] }));
        view.composer.addPass(new fx.CrtPass({ preset: 'classic' }));
        for (mover.position.x = 8; mover.position.x < 50; mover.position.x += 8) view.draw(1 / 60);
        wall.position.x = 32;
        const shot = view.shoot();
        own.forceContextLoss();
        return shot;
      }),
    );
  });

  it('shows each eye of an ArrayCamera its own view of every mesh', async () => {
    await run(defineHelpers);
    await compare('three-eyes', ROUNDING, () => {
      const { scene } = openView(renderer);
      const meshes = [20, 44].map((x, i) => meshAt(scene, x, 20 + 40 * i));
      const eyes = [0, 1].map((eye) => {
        const camera = new THREE.OrthographicCamera(0, 64, 0, -80, -100, 100).translateX(-2 * eye);
        camera.updateMatrixWorld();
        return Object.assign(camera, { viewport: new THREE.Vector4(64 * eye, 0, 64, 80) });
      });
      renderer.render(scene, new THREE.ArrayCamera(eyes));
      for (const mesh of meshes) mesh.dispose();
      const corners = [at(3, 0), at(27, 40), at(69, 0), at(93, 40)];
      return [
        read(renderer),
        onCpu(renderer.domElement, (target) => {
          for (const corner of corners) target.draw(bitmapOf(art.photo), corner);
        }),
      ];
    });
  });

  it('leaves the clear colour alone when the game clears for itself', async () => {
    await run(defineHelpers);
    const corner = await run(() => {
      const { scene, camera } = openView(renderer);
      const mesh = meshAt(scene, 64, 40);
      renderer.setClearColor(0x6080a0, 1);
      renderer.autoClear = false;
      renderer.render(scene, camera);
      renderer.clear();
      renderer.autoClear = true;
      mesh.dispose();
      return [...read(renderer).data.slice(0, 4)];
    });
    expect(corner).toEqual([96, 128, 160, 255]);
  });

  it.each(['flipY', 'none', 'canvas'])('shows a texture as a plane does: %s', async (kind) => {
    await run(defineHelpers);
    await compare(
      `three-way-up-${kind}`,
      ROUNDING,
      async (kind) => {
        const { scene, camera } = openView(renderer);
        const canvas = canvasOf(art.photo);
        const map = new THREE.CanvasTexture(
          kind === 'canvas' ? canvas : await createImageBitmap(canvas, { imageOrientation: kind }),
        );
        Object.assign(map, { colorSpace: THREE.SRGBColorSpace, flipY: kind !== 'canvas' });
        const mesh = meshAt(scene, 17, 20, map);
        renderer.render(scene, camera);
        const actual = read(renderer);
        mesh.dispose();
        addBox(scene, 0xffffff, 0, 0, 34, 40).material.setValues({ map, transparent: true });
        renderer.render(scene, camera);
        return [actual, read(renderer)];
      },
      kind,
    );
  });
}
