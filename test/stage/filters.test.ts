// The `filters` of display objects.
import { expect, it } from 'vitest';
import {
  addAfterimage,
  addResidual,
  Container,
  Shape,
  Sprite,
  Stage,
} from '../../src/hosts/stage/index.js';
import {
  BevelFilter,
  BitmapData,
  BlurFilter,
  ColorMatrixFilter,
  ConvolutionFilter,
  DisplacementMapFilter,
  DropShadowFilter,
  GlowFilter,
  Matrix,
  Point,
  Rectangle,
} from '../../src/index.js';
import { expectGolden } from '../support/golden.js';
import { expectSameBitmap, flag, rowsOf, speckle } from '../support/pictures.js';
import { alphaRow, BLUE, drawn, RED, solid } from './support.js';

const disc = (properties) => new Shape(properties).beginFill(0x40c0ff).drawCircle(0, 0, 6);
const hardShadow = (distance) => new DropShadowFilter(distance, 0, 0x0000ff, 1, 0, 0);

function clouds(width, height) {
  const map = new BitmapData(width, height, false);
  map.perlinNoise(14, 14, 1, 3, false, true);
  return map;
}

it('applies the filters in order, unaffected by scale and rotation', () => {
  const filters = [
    new BevelFilter(2),
    new GlowFilter(),
    new DropShadowFilter(5, 200),
    new BlurFilter(2, 3, 2),
  ];
  const shape = disc({ x: 30.25, y: 24, scaleX: 2, rotation: 0.5 });
  const expected = drawn(shape, 60, 50);
  for (const filter of filters) expected.applyFilter(expected, expected.rect, new Point(), filter);
  shape.filters = filters;
  expectSameBitmap(drawn(shape, 60, 50), expected);
});

it.each([
  new DropShadowFilter(25, 45, 0, 1, 6, 6, 1, 2),
  new BevelFilter(3.5),
  new BlurFilter(6, 6, 3),
  new ConvolutionFilter(5, 5, Array(25).fill(1), 25),
  new DisplacementMapFilter(clouds(90, 90), null, 1, 2, 15, 15, 'clamp'),
])('gives the same pixels when most of the object is out of view: %#', (filter) => {
  const sprite = new Sprite(BitmapData.fromPixels(speckle(80, 80)), { filters: [filter, filter] });
  const whole = drawn(sprite, 160, 160, new Matrix(1, 0, 0, 1, 20, 20));
  for (const corner of [15, 55, 97]) {
    const expected = solid(8, 8, 0);
    expected.copyPixels(whole, new Rectangle(corner, corner, 8, 8), new Point());
    expectSameBitmap(
      drawn(sprite, 8, 8, new Matrix(1, 0, 0, 1, 20 - corner, 20 - corner)),
      expected,
    );
  }
});

it('shows the shadow of an object that is out of view', () => {
  const sprite = new Sprite(solid(1, 1, RED), { x: -9, filters: [hardShadow(10)] });
  expect(rowsOf(drawn(sprite, 3, 1))).toEqual([[0, BLUE, 0]]);
});

it('fades an object together with its shadow, and counts the shadow in its bounds', () => {
  const sprite = new Sprite(solid(2, 1, RED), { alpha: 0.5, filters: [hardShadow(1)] });
  expect(alphaRow(drawn(sprite, 4, 1))).toEqual([128, 128, 128, 0]);
  expect(sprite.getBounds()).toEqual(new Rectangle(0, 0, 3, 1));
});

it("follows a camera's zoom", () => {
  const stage = new Stage({ width: 7, height: 1 });
  stage.add(new Sprite(solid(1, 1, RED), { filters: [hardShadow(2)] }));
  stage.camera.zoom = 2;
  expect(rowsOf(stage.render())).toEqual([[RED, RED, 0, 0, BLUE, BLUE, 0]]);
});

it('filters the layers and the trails inside a container', () => {
  const frameWith = (filters) => {
    const stage = new Stage({ width: 60, height: 40 });
    const group = stage.add(new Container({ filters }));
    const hero = group.add(disc({ x: 10, y: 20 }));
    group.add(stage.addLayer('far', { parallax: 0.5 })).add(disc({ x: 30, y: 12 }));
    addAfterimage(hero);
    stage.camera.scrollX = 5;
    stage.onTick(() => {
      hero.x += 4;
    });
    stage.advance(0.2);
    return stage.render();
  };
  // A glow with no opacity changes nothing, but it moves the offscreen bitmap's corner.
  expectSameBitmap(frameWith([new GlowFilter(0, 0)]), frameWith([]));
});

it.each([addAfterimage, addResidual])("leaves a sprite's filters in its trail: %o", (addTrail) => {
  const stage = new Stage({ width: 80, height: 4 });
  const redToBlue = new ColorMatrixFilter([...Array(10).fill(0), 1, 0, 0, 0, 0, 0, 0, 0, 1, 0]);
  const sprite = stage.add(new Sprite(solid(4, 4, RED), { filters: [redToBlue] }));
  addTrail(sprite);
  stage.onTick(() => {
    sprite.x += 4;
  });
  stage.advance(0.25);
  const frame = stage.render();
  expect(frame.histogram()[0][0]).toBe(80 * 4);
  expect(frame.getColorBoundsRect(0xff, 0, false).width).toBeGreaterThan(8);
});

it('gives each ghost the filters that its sprite had at the time', () => {
  const stage = new Stage({ width: 40, height: 1 });
  const sprite = stage.add(new Sprite(solid(1, 1, RED)));
  addAfterimage(sprite, { count: 20, interval: 1 / 60, blendMode: 'normal' });
  stage.onTick(() => {
    sprite.x += 4;
    sprite.filters = sprite.x === 16 || sprite.x === 20 ? [hardShadow(1)] : [];
  });
  stage.advance(8 / 60);
  const frame = stage.render();
  const shownAt = (offset) => [8, 16, 20, 28].map((x) => frame.getPixel32(x + offset, 0) !== 0);
  expect(shownAt(0)).toEqual([true, true, true, true]);
  expect(shownAt(1)).toEqual([false, true, true, false]);
});

it('keeps copies of the filters, and refuses anything else', () => {
  const glow = new GlowFilter();
  const shape = disc({ filters: [glow] });
  glow.blurX = 20;
  shape.filters[0].blurX = 30;
  shape.filters.push(glow);
  expect(() => Object.assign(shape, { filters: [glow, {}] })).toThrow(/Each of filters must be/);
  expect(() => Object.assign(shape, { filters: glow })).toThrow(/filters must be an array/);
  expect(shape.filters).toMatchObject([{ blurX: 6 }]);
  shape.filters = null;
  expect(shape.filters).toEqual([]);
});

it('looks as it did', async () => {
  const sheet = new BitmapData(400, 160, false, 0x8890a0);
  const art = BitmapData.fromPixels(flag(50, 50));
  const filters = [
    new GlowFilter(0xffee00, 1, 10, 10, 2, 2),
    new GlowFilter(0xff0080, 1, 10, 10, 2, 2, true),
    new GlowFilter(0x000060, 1, 8, 8, 3, 2, false, true),
    new DropShadowFilter(6, 45, 0, 0.7, 6, 6, 1, 2),
    new DropShadowFilter(4, 45, 0, 1, 4, 4, 1, 2, true),
    new BevelFilter(3),
    new BevelFilter(3, 45, 0xffffff, 1, 0, 1, 4, 4, 1, 2, 'outer'),
    new DisplacementMapFilter(clouds(70, 70), null, 1, 2, 16, 16, 'color'),
    new ConvolutionFilter(3, 3, [-2, -1, 0, -1, 0, 1, 0, 1, 2], 1, 128),
    new BlurFilter(12, 2, 3),
  ];
  for (const [index, filter] of filters.entries()) {
    const shape = new Shape({ filters: [filter] });
    const box = new Matrix();
    box.createGradientBox(50, 50, 1);
    shape.graphics.beginGradientFill(
      index % 2 ? 'radial' : 'linear',
      [0xff6020, 0x20a0ff],
      [1, 1],
      [0, 255],
      box,
    );
    shape.graphics.drawRoundRect(0, 0, 56, 56, 24).drawEllipse(12, 18, 32, 20);
    shape.graphics.beginBitmapFill(art).drawRect(0, 0, 20, 12);
    sheet.draw(shape, new Matrix(1, 0, 0, 1, 12 + (index % 5) * 80, index < 5 ? 12 : 92));
  }
  await expectGolden('stage-filters', sheet.toPixels());
});
