import { describe, expect, it } from 'vitest';
import { Container, Shape, Sprite, Stage } from '../../src/hosts/stage/index.js';
import { BitmapData, Matrix, Rectangle } from '../../src/index.js';
import { bitmapOf, expectSameBitmap, flag, rowsOf } from '../support/pictures.js';
import { alphaRow, BLACK, BLUE, drawn, GREEN, RED, solid } from './support.js';

const dot = (color, properties) => new Sprite(solid(1, 1, color), properties);
const row = (stage) => rowsOf(stage.render())[0];

describe('the display list', () => {
  it('draws layers in order, and lets them be found, moved and hidden', () => {
    using stage = new Stage({ width: 1, height: 1, background: 0 });
    stage.addLayer('back').add(dot(RED));
    stage.addLayer('front').add(dot(GREEN));
    expect(row(stage)).toEqual([GREEN]);
    stage.add(stage.layer('front'), 0);
    expect(row(stage)).toEqual([RED]);
    stage.layer('back').visible = false;
    expect(row(stage)).toEqual([GREEN]);
    stage.layer('front').remove();
    expect(row(stage)).toEqual([BLACK]);
  });

  it('scales, turns and flips about the pivot, through its containers', () => {
    const picture = BitmapData.fromPixels(flag(8, 6));
    const outer = new Container({ x: 20, y: 10, rotation: Math.PI / 2 });
    outer.add(new Sprite(picture, { x: 3, scaleX: -2, pivotX: 4, pivotY: 1 }));
    const expected = solid(30, 30, 0);
    expected.draw(picture, new Matrix(0, -2, -1, 0, 21, 21));
    expectSameBitmap(drawn(outer, 30, 30), expected);
    expect(outer.getBounds()).toEqual(new Rectangle(15, 5, 6, 16));
  });

  function overlapping(properties) {
    const pair = new Container(properties);
    pair.add(new Sprite(solid(2, 1, 0xff400000)));
    pair.add(new Shape()).beginFill(0x004000).drawRect(1, 0, 2, 1);
    return pair;
  }

  it('multiplies alpha into each child, unless the mode is layer', () => {
    expect(alphaRow(drawn(overlapping({ alpha: 0.5 }), 3, 1))[1]).toBeGreaterThan(188);
    const flat = alphaRow(drawn(overlapping({ alpha: 0.5, blendMode: 'layer' }), 3, 1));
    expect(new Set(flat).size).toBe(1);
    expect(Math.abs(flat[0] - 127.5)).toBe(0.5);
  });

  it('blends a container as one picture, nested or moved', () => {
    using stage = new Stage({ width: 4, height: 1, background: 0x101010 });
    const pair = stage
      .addLayer('glow', { blendMode: 'add' })
      .add(overlapping({ blendMode: 'layer' }));
    expect(row(stage)).toEqual([0xff501010, 0xff105010, 0xff105010, 0xff101010]);
    pair.x = 2;
    expect(row(stage)).toEqual([0xff101010, 0xff101010, 0xff501010, 0xff105010]);
  });

  it('draws nothing for a position that is not a number, and spoils no neighbour', () => {
    using stage = new Stage({ width: 1, height: 1 });
    const group = stage.add(new Container({ blendMode: 'layer' }));
    group.add(dot(RED));
    group.add(dot(GREEN)).x = Number.NaN;
    group.add(new Shape()).beginFill(0).drawRect(0, 0, 1, 1).y = Number.NaN;
    expect(row(stage)).toEqual([RED]);
  });

  it('is usable after a frame that threw', () => {
    using stage = new Stage({ width: 1, height: 1 });
    const gone = solid(1, 1, GREEN);
    const sprite = stage.add(new Container({ blendMode: 'add' })).add(new Sprite(gone));
    stage.add(dot(RED));
    gone.dispose();
    expect(() => stage.render()).toThrow("A sprite's bitmap has been disposed");
    sprite.remove();
    expect(row(stage)).toEqual([RED]);
  });
});

describe('a sprite', () => {
  const frames = [RED, GREEN, BLUE].map((color) => solid(1, 1, color));
  function framesOver(ticks, sprite, tickRate = 60) {
    using stage = new Stage({ width: 1, height: 1, tickRate });
    stage.add(sprite);
    return Array.from({ length: ticks }, () => {
      stage.advance();
      return sprite.frame;
    }).join('');
  }

  it('plays at its own rate, and loops or stops', () => {
    expect(framesOver(10, new Sprite(frames, { fps: 20 }))).toBe('0011122200');
    expect(framesOver(3, new Sprite(frames, { fps: 20 }), 10)).toBe('210');
    expect(framesOver(8, new Sprite(frames, { fps: 30, loop: false }))).toBe('01122222');
    expect(framesOver(2, new Sprite(frames, { fps: 60, playing: false, frame: 1 }))).toBe('11');
  });

  it("keeps to a frame's duration and trim", () => {
    const sprite = new Sprite([{ bitmap: frames[0], x: 1, duration: 0.05 }, frames[1]], {
      fps: 60,
    });
    expect(rowsOf(drawn(sprite, 2, 1))).toEqual([[0, RED]]);
    expect(framesOver(8, sprite)).toBe('00100010');
  });

  it('restarts only for another animation', () => {
    const sprite = new Sprite(frames, { frame: 2 });
    sprite.play(frames);
    expect(sprite.frame).toBe(2);
    sprite.play(frames.toReversed());
    expect([sprite.frame, rowsOf(drawn(sprite, 1, 1))]).toEqual([0, [[BLUE]]]);
  });
});

describe('a camera', () => {
  it('scrolls each layer by its parallax', () => {
    using stage = new Stage({ width: 5, height: 1 });
    stage.addLayer('sky', { parallax: 0 }).add(dot(BLUE, { x: 4 }));
    stage.addLayer('hills', { parallax: 0.5 }).add(dot(GREEN, { x: 4 }));
    stage.add(dot(RED, { x: 4 }));
    stage.camera.scrollX = 4;
    expect(row(stage)).toEqual([RED, 0, GREEN, 0, BLUE]);
  });

  it('has its own viewport, zoom and effects', () => {
    using stage = new Stage({ width: 7, height: 1, background: 0 });
    stage.add(new Sprite(bitmapOf([[RED, GREEN, BLUE]])));
    stage.camera.viewport = { x: 0, y: 0, width: 2, height: 1 };
    const second = stage.addCamera({ viewport: new Rectangle(3, 0, 4, 1), zoom: 2, scrollX: 1 });
    expect(row(stage)).toEqual([RED, GREEN, BLACK, GREEN, GREEN, BLUE, BLUE]);
    second.effects.push((picture, seconds) => picture.setPixel(0, 0, seconds));
    stage.advance(2);
    expect(row(stage)).toEqual([RED, GREEN, BLACK, 0xff000002, GREEN, BLUE, BLUE]);
    second.dispose();
    expect(row(stage)).toEqual([RED, GREEN, BLACK, BLACK, BLACK, BLACK, BLACK]);
  });

  it('maps its middle to the point that it looks at', () => {
    using stage = new Stage();
    const camera = stage.addCamera({ viewport: new Rectangle(100, 20, 200, 100), zoom: 4 });
    camera.lookAt(-30, 7);
    expect(camera.toWorld(200, 70)).toMatchObject({ x: -30, y: 7 });
  });

  it('is right on the first frame after a resize', () => {
    using stage = new Stage({ width: 1, height: 1 });
    stage.add(new Container({ blendMode: 'layer' })).add(new Sprite(bitmapOf([[RED, GREEN]])));
    stage.render();
    stage.resize(3, 1);
    expect(row(stage)).toEqual([RED, GREEN, 0]);
  });
});

describe('the clock', () => {
  it.each([24, 60, 144, 240])('runs the same ticks when fed at %i Hz', (rate) => {
    using stage = new Stage();
    const steps = [];
    stage.onTick((step) => steps.push(step));
    for (let frame = 0; frame < rate * 10; frame++) stage.advance(1 / rate);
    expect(steps).toEqual(Array(600).fill(1 / 60));
    expect(stage.time).toBe(10);
  });

  it('lets a listener stop itself, stop another, or dispose of the stage', () => {
    const stage = new Stage();
    const calls = [];
    const stopFirst = stage.onTick(() => [calls.push('first'), stopFirst(), stopSecond()]);
    const stopSecond = stage.onTick(() => calls.push('second'));
    stage.onTick(() => calls.push('third') === 3 && stage.dispose());
    stage.advance(1);
    expect(calls).toEqual(['first', 'third', 'third']);
    expect(() => stage.render()).toThrow('This Stage has been disposed');
  });
});

it.each([
  [() => new Stage({ fps: 60 }), 'Stage has no option "fps"'],
  [() => new Stage().advance(-1), 'seconds must be a number from 0 to 3600, but is -1'],
  [() => new Stage().layer('sky'), 'no layer named "sky"'],
  [() => new Stage().addLayer('a').parent.addLayer('a'), 'a layer named "a" already'],
  [() => new Stage().addCamera({ zoom: 0 }), 'zoom must be a number from'],
  [() => new Stage().add(solid(1, 1, 0)), 'child must be a Sprite, Shape, Container or Layer'],
  [() => new Container().add(dot(RED), 1), 'index must be a whole number from 0 to 0'],
  [() => ((outer) => outer.add(new Container()).add(outer))(new Container()), 'inside itself'],
  [() => new Sprite([]), 'at least one frame'],
  [() => new Sprite(flag(2, 2)), 'Frame 0 must be a BitmapData'],
  [() => dot(RED, { x: '3' }), 'Sprite property "x" must be a finite number, but is "3"'],
  [() => dot(RED, { frame: 1 }), 'frame must be a whole number from 0 to 0'],
  [() => dot(RED, { blendMode: 'erase' }), 'blendMode must be one of normal, add'],
])('explains misuse %#', (misuse, message) => {
  expect(misuse).toThrow(message);
});
