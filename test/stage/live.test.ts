import { expect, it } from 'vitest';
import { addCrt, addResidual, Sprite, Stage } from '../../src/hosts/stage/index.js';
import { BitmapData } from '../../src/index.js';

it("advances a residual layer by the stage's rate before its first tick", () => {
  using stage = new Stage({ tickRate: 30 });
  using art = new BitmapData(4, 4);
  const layer = addResidual(stage.add(new Sprite(art)), { count: 40 });
  layer.emitting = false;
  layer.stamp(art).advance(1);
  expect(layer.isEmpty).toBe(false);
  layer.advance(0.4);
  expect(layer.isEmpty).toBe(true);
});

it('ends a CRT with its camera', () => {
  using stage = new Stage();
  const camera = stage.addCamera();
  const crt = addCrt(camera);
  camera.dispose();
  expect(() => crt.set({})).toThrow(/disposed/);
});
