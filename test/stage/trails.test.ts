import { describe, expect, it } from 'vitest';
import {
  addAfterimage,
  addResidual,
  Container,
  Shape,
  Sprite,
  Stage,
} from '../../src/hosts/stage/index.js';
import { BitmapData, Rectangle } from '../../src/index.js';
import { expectSameBitmap, flag, rowsOf } from '../support/pictures.js';
import { alphaRow, BLUE, GREEN, RED, solid } from './support.js';

const TICK = 1 / 60;
const lit = (stage) => alphaRow(stage.render()).flatMap((alpha, x) => (alpha ? [x] : []));

/** A dot that moves two pixels at each tick, and leaves three ghosts. */
function runner(add, frames = solid(1, 1, RED), stage = new Stage({ width: 40, height: 1 })) {
  const layer = stage.addLayer('players');
  const sprite = layer.add(new Sprite(frames, { fps: 60 }));
  stage.onTick(() => {
    sprite.x += 2;
  });
  return { stage, layer, sprite, effect: add(sprite) };
}

describe.each([
  ['addAfterimage', (sprite) => addAfterimage(sprite, { count: 3, interval: TICK })],
  ['addResidual', (sprite) => addResidual(sprite, { count: 3 })],
])('%s', (_, add) => {
  it('leaves its count of ghosts, each with the frame that it was born with', () => {
    const { stage } = runner(
      add,
      [RED, GREEN, BLUE].map((color) => solid(1, 1, color)),
    );
    stage.advance(10 * TICK);
    expect(lit(stage)).toEqual([14, 16, 18, 20]);
    const colors = lit(stage).map((x) => stage.render().getPixel(x, 0) & 0x808080);
    expect(colors).toEqual([0x008000, 0x000080, 0x800000, 0x008000]);
  });

  it('stays in the world when the camera, the parent or the parallax moves it', () => {
    const { stage, layer, sprite } = runner(add);
    stage.advance(9 * TICK);
    layer.x = 10;
    stage.advance();
    expect([sprite.x, lit(stage)]).toEqual([20, [14, 16, 18, 30]]);
    Object.assign(stage.camera, { scrollX: 12, zoom: 2 });
    expect(lit(stage)).toEqual([4, 5, 8, 9, 12, 13, 36, 37]);
    Object.assign(stage.camera, { scrollX: 20, zoom: 1 });
    layer.parallax = 0.5;
    expect(lit(stage)).toEqual([4, 6, 8, 20]);
  });

  it.each([
    ['it stops emitting', ({ effect }) => Object.assign(effect, { emitting: false }), [28]],
    ['the sprite is hidden', ({ sprite }) => Object.assign(sprite, { visible: false }), []],
  ])('drains to nothing when %s', (_, stop, left) => {
    const scene = runner(add);
    scene.stage.advance(10 * TICK);
    stop(scene);
    scene.stage.advance();
    expect(lit(scene.stage)).toContain(18);
    scene.stage.advance(3 * TICK);
    expect(lit(scene.stage)).toEqual(left);
  });

  it('fades and hides with its layer, and goes when disposed of', () => {
    const { stage, layer, effect } = runner(add);
    stage.advance(10 * TICK);
    const full = alphaRow(stage.render())[18];
    layer.alpha = 0.5;
    expect(Math.abs(alphaRow(stage.render())[18] - full / 2)).toBeLessThanOrEqual(1);
    layer.visible = false;
    expect(lit(stage)).toEqual([]);
    layer.visible = true;
    effect.dispose();
    stage.advance();
    expect(lit(stage)).toEqual([22]);
  });

  it('shows one trail to two cameras, however often they render', () => {
    const { stage } = runner(add, undefined, new Stage({ width: 40, height: 2 }));
    stage.camera.viewport = new Rectangle(0, 0, 40, 1);
    stage.addCamera({ viewport: new Rectangle(0, 1, 40, 1), scrollX: 5 });
    for (let tick = 0; tick < 10; tick++) [stage.advance(), stage.render()];
    const [top, bottom] = rowsOf(stage.render());
    expect(bottom.slice(0, 35)).toEqual(top.slice(5));
    expect(lit(stage)).toEqual([14, 16, 18, 20]);
  });
});

describe('a trail', () => {
  it.each([false, true])('covers a trimmed, flipped, turned sprite, smoothing %s', (smoothing) => {
    using stage = new Stage({ width: 60, height: 60 });
    const frame = { bitmap: BitmapData.fromPixels(flag(12, 9)), x: 5, y: 2 };
    const pose = { x: 20, y: 15, pivotX: 9, pivotY: 4, scaleX: -1.5, rotation: 0.4, smoothing };
    const sprite = stage
      .add(new Container({ scaleX: 1.5, scaleY: 2 }))
      .add(new Sprite([frame], pose));
    const live = stage.render().clone();
    addAfterimage(sprite, { count: 1, interval: TICK, alpha: 1, falloff: 0 });
    stage.advance();
    sprite.visible = false;
    expectSameBitmap(stage.render(), live);
  });

  it('leaves no ghosts on the way back from off the stage', () => {
    const { stage, layer, sprite } = runner((dot) =>
      addAfterimage(dot, { count: 9, interval: TICK }),
    );
    stage.advance(3 * TICK);
    sprite.remove();
    stage.advance(3 * TICK);
    layer.add(sprite);
    stage.advance();
    expect(lit(stage)).toEqual([14]);
  });

  it('passes its options on, and is for display objects', () => {
    expect(() => addAfterimage(new Sprite(solid(1, 1, 0)), { count: 0 })).toThrow('option "count"');
    expect(() => addAfterimage(solid(1, 1, 0))).toThrow(/a Sprite, Shape, .* but is a BitmapData/);
  });
});

it('smears all that a container holds, shapes too', () => {
  const { stage, layer } = runner((sprite) => addResidual(sprite.parent, { count: 2 }));
  const shape = layer
    .add(new Shape({ x: 30 }))
    .beginFill(0)
    .drawRect(0, 0, 1, 1);
  for (let tick = 0; tick < 5; tick++) {
    shape.x--;
    stage.advance();
  }
  expect(lit(stage)).toEqual([6, 8, 10, 25, 26, 27]);
});
