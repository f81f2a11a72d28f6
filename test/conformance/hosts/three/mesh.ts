import { expect, it } from 'vitest';
import { ROUNDING } from '../../limits.js';

export function mesh({ compare, run }) {
  it.each(['straight to the canvas', 'through OutputPass'])(
    'shows its textures in their own colours, %s',
    (way) =>
      compare(
        `three-mesh-${way}`,
        ROUNDING,
        (isComposed) => {
          const view = openView(renderer);
          const output = new OutputPass();
          if (isComposed) view.composer.addPass(output);
          const bytes = new THREE.DataTexture(art.photo.data, 34, 40);
          const mesh = new fx.MorphMesh(new THREE.CanvasTexture(canvasOf(art.photo)), bytes);
          view.scene.add(mesh);
          mesh.scale.setScalar(40);
          const shots = [0, 1].map((progress) => {
            mesh.seek(progress).position.set(17 + 40 * progress, -20, 0);
            return view.shoot();
          });
          for (const part of [mesh, output]) part.dispose();
          shots[0].data = shots[0].data.map((level, i) => level + shots[1].data[i]);
          return [
            shots[0],
            onCpu(shots[0], (target) => {
              target.draw(bitmapOf(art.photo));
              // The first row of a DataTexture is its bottom one.
              target.draw(bitmapOf(art.photo), matrixOf({ x: 40, y: 40, scaleY: -1 }));
            }),
          ];
        },
        way.includes('Output'),
      ),
  );

  it('fades faint light out without bands through OutputPass', async () => {
    const levels = await run(() => {
      const view = openView(renderer);
      const output = new OutputPass();
      view.composer.addPass(output);
      view.scene.background = new THREE.Color(0);
      const data = Uint8ClampedArray.from({ length: 8 * 4 }, (_, i) =>
        i % 4 === 3 ? (i + 1) / 4 : 255,
      );
      const glow = { width: 8, height: 1, data };
      const mesh = new fx.MorphMesh(glow, glow);
      view.scene.add(mesh.translateX(4).translateY(-0.5));
      const shot = view.shoot();
      for (const part of [mesh, output]) part.dispose();
      return Array.from({ length: 8 }, (_, x) => shot.data[x * 4]);
    });
    expect(levels).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((alpha) => expect.closeTo(alpha, -0.5)));
  });

  it('lies as a textured plane does, at a slant and behind another object', () =>
    // three.js filters straight colour in linear light, which differs on the ring's steep edges.
    compare('three-mesh-slanted', { mean: 1, within: 20, outliers: 0 }, () => {
      const view = openView(renderer);
      const camera = new THREE.PerspectiveCamera(40, 1.6, 0.1, 10).translateZ(2);
      view.composer.passes[0].camera = camera;
      const map = Object.assign(new THREE.CanvasTexture(canvasOf(art.ring)), {
        colorSpace: THREE.SRGBColorSpace,
      });
      const plane = new THREE.Mesh(
        new THREE.PlaneGeometry(),
        new THREE.MeshBasicMaterial({ map, transparent: true }),
      );
      const mesh = new fx.MorphMesh(map, map).clone();
      addBox(view.scene, 0x00ff00, -0.1, -1, 0.2, 2, 0.5);
      const shots = [mesh, plane].map((object) => {
        view.scene.add(object.rotateY(0.6));
        const shot = view.shoot();
        object.removeFromParent();
        return shot;
      });
      mesh.dispose();
      return shots;
    }));
}
