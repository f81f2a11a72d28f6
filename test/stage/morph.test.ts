import { describe, expect, it } from 'vitest';
import {
  addCrt,
  addMorph,
  Container,
  explode,
  Shape,
  Sprite,
  Stage,
} from '../../src/hosts/stage/index.js';
import { BitmapData, Crt, drawCrt, drawMorph, Matrix, Morph, Rectangle } from '../../src/index.js';
import { expectSameBitmap, flag, largestDifference, storedBytes } from '../support/pictures.js';
import { alphasOf, BLUE, GREEN, RED, solid } from './support.js';

/** Three squares, far from the world's origin. Only the first is on the stage. */
function squares() {
  const stage = new Stage({ width: 80, height: 60 });
  const layer = stage.addLayer('logos', { x: 1e6 });
  stage.camera.scrollX = 1e6;
  const square = (color, x, y) => new Sprite(solid(9, 8, color), { x, y });
  return {
    stage,
    layer,
    red: layer.add(square(RED, 20, 20)),
    green: square(GREEN, 7, 43),
    blue: square(BLUE, 50, 31),
  };
}

function alone(sprite) {
  const target = solid(80, 60, 0);
  new Sprite(sprite.currentFrame.bitmap, { x: sprite.x, y: sprite.y }).drawTo(target);
  return target;
}

describe('a morph between display objects', () => {
  it('explodes, and ends on the second object after its duration', async () => {
    const { stage, red, blue } = squares();
    const ended = explode(red, blue, { duration: 1, seed: 4, shape: 'swirl' });
    expectSameBitmap(stage.render(), alone(red));
    stage.advance(0.5);
    const [from, to] = [RED, BLUE].map((color) => solid(9, 8, color).toPixels());
    const expected = solid(80, 60, 0);
    const morph = new Morph(from, to, { seed: 4, shape: 'swirl', toAt: { x: 30, y: 11 } });
    drawMorph(expected, morph, 0.5, new Matrix(1, 0, 0, 1, 20, 20));
    expect(largestDifference(storedBytes(stage.render()), storedBytes(expected))).toBe(0);
    stage.advance(0.5);
    expect(await ended).toBe(true);
    expectSameBitmap(stage.render(), alone(blue));
    expect([red.visible, red.attachedEffects.length]).toEqual([false, 0]);
  });

  it('does not pop at either end, for a turned shape in a scaled container', () => {
    using stage = new Stage({ width: 80, height: 60 });
    const group = stage.add(new Container({ scaleX: 2, scaleY: 2, x: 0.5 }));
    const disc = group
      .add(new Shape({ x: 10, y: 10 }))
      .beginFill(0xff8000)
      .drawCircle(0, 0, 7);
    const bar = new Shape({ x: 20, y: 12, rotation: 0.5, visible: false })
      .lineStyle(4)
      .lineTo(12, 0);
    const transition = addMorph(disc, bar);
    for (const [end, near] of [
      [0, 1e-9],
      [1, 1 - 1e-9],
    ]) {
      transition.seek(end);
      const real = storedBytes(stage.render());
      transition.seek(near);
      expect(Math.max(...real)).toBe(255);
      expect(largestDifference(storedBytes(stage.render()), real)).toBeLessThanOrEqual(1);
    }
  });

  it.each([
    ['its layer moves', ({ layer }) => Object.assign(layer, { x: 1e6 + 9, y: -4 })],
    [
      'its layer flips and grows',
      ({ layer }) => Object.assign(layer, { x: 1e6 + 70, scaleX: -1, scaleY: 1.5 }),
    ],
    [
      'the objects have blend modes',
      ({ red, blue }) => {
        red.blendMode = 'add';
        blue.blendMode = 'multiply';
      },
    ],
    [
      'the second is fixed to the screen',
      ({ stage, blue }) => {
        stage.addLayer('hud', { parallax: 0, x: -5 }).add(blue);
        stage.camera.scrollX += 12;
      },
    ],
  ])('does not pop at either end when %s', (_, change) => {
    const scene = squares();
    const { stage, red, blue } = scene;
    stage.addLayer('sky', { parallax: 0 }).add(new Sprite(solid(80, 60, 0xff808080)));
    stage.add(scene.layer);
    const transition = addMorph(red, blue);
    change(scene);
    for (const [end, near] of [
      [0, 1e-9],
      [1, 1 - 1e-9],
    ]) {
      transition.seek(end);
      const real = storedBytes(stage.render());
      transition.seek(near);
      expect(new Set(new Uint32Array(real.buffer)).size).toBe(2);
      expect(largestDifference(storedBytes(stage.render()), real)).toBeLessThanOrEqual(1);
    }
  });

  it('passes through each object of a chain where it stands', () => {
    const { stage, red, green, blue } = squares();
    addMorph(red, [green, blue], { duration: 1 }).play(0.5);
    stage.advance(1);
    expectSameBitmap(stage.render(), alone(green));
  });

  it('reverses, seeks and tells a waiter that it was interrupted', async () => {
    const { stage, red, blue } = squares();
    const transition = addMorph(red, blue);
    const forward = transition.play();
    stage.advance(1.5);
    const back = transition.reverse();
    stage.advance(1);
    expect([await forward, transition.playing]).toEqual([false, true]);
    expect(transition.progress).toBeCloseTo(0.25);
    stage.advance(0.5);
    expect([await back, red.visible]).toEqual([true, true]);
    transition.seek(0.7);
    const abandoned = transition.play();
    stage.dispose();
    expect([await abandoned, blue.visible]).toEqual([false, true]);
    expect(await transition.play()).toBe(false);
    expect(() => transition.set({ seed: 1 })).toThrow('has been disposed');
  });

  it('dissolves into an empty object, and assembles from one', () => {
    const { stage, layer, red } = squares();
    const nothing = layer.add(new Container());
    for (const pair of [
      [red, nothing],
      [nothing, red],
    ]) {
      using transition = addMorph(...pair);
      transition.seek(pair[0] === red ? 1e-9 : 1 - 1e-9);
      expectSameBitmap(stage.render(), alone(red));
    }
  });

  it('is pushed aside by a pointer in the world', () => {
    const { stage, red, blue } = squares();
    const transition = addMorph(red, blue, { pointerRadius: 6 });
    transition.pointer = { x: 1e6 + 24.2, y: 24.2 };
    expect(stage.render().getPixel32(24, 24)).toBe(0);
    expect(Math.max(...alphasOf(stage.render()))).toBe(255);
    transition.pointer = null;
    expectSameBitmap(stage.render(), alone(red));
  });

  it('cross-fades under reduced motion', () => {
    const { stage, red, blue } = squares();
    stage.reducedMotion = true;
    addMorph(red, blue).seek(0.25);
    const expected = solid(80, 60, 0);
    expected.fillRect(new Rectangle(20, 20, 9, 8), 0xbfff0000);
    expected.fillRect(new Rectangle(50, 31, 9, 8), 0x400000ff);
    expectSameBitmap(stage.render(), expected);
  });

  it('explains misuse', () => {
    const { red, green, blue } = squares();
    expect(() => addMorph(green, blue)).toThrow('Add the first object to a stage');
    expect(() => addMorph(red, red)).toThrow('other than the first');
    expect(() => addMorph(red, blue, { toAt: { x: 0, y: 0 } })).toThrow('no option "toAt"');
    expect(() => addMorph(red, blue, { stagger: 2 })).toThrow('option "stagger"');
  });
});

it('puts a CRT on one camera, and holds it still under reduced motion', () => {
  const options = { preset: 'classic', seed: 3 };
  using stage = new Stage({ width: 128, height: 40, background: 0x203040 });
  stage.add(new Sprite(BitmapData.fromPixels(flag(64, 40))));
  stage.camera.viewport = new Rectangle(0, 0, 64, 40);
  const camera = stage.addCamera({ viewport: new Rectangle(64, 0, 64, 40) });
  addCrt(camera, { ...options, intensity: 0 }).intensity = 1.1;
  stage.advance(0.3);
  for (const seconds of [0.3, 0]) {
    const [plain, shown] = [0, 64].map((x) => {
      const half = solid(64, 40, 0);
      half.copyPixels(stage.render(), new Rectangle(x, 0, 64, 40), { x: 0, y: 0 });
      return half;
    });
    drawCrt(plain, plain, new Crt(options), seconds);
    expectSameBitmap(shown, plain);
    stage.reducedMotion = true;
  }
});
