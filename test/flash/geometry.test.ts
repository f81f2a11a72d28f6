import { describe, expect, it } from 'vitest';
import { ColorTransform, Matrix, Point, Rectangle } from '../../src/index.js';

/** The object after a change to it. */
function after(object, change) {
  change(object);
  return object;
}

describe('Point', () => {
  it('measures, adds and subtracts', () => {
    const point = new Point(5, -12);
    expect(point.length).toBe(13);
    expect(Point.distance(point, new Point(8, -8))).toBe(5);
    expect(point.add(new Point(1, 2))).toEqual(new Point(6, -10));
    expect(point.subtract(new Point(1, 2))).toEqual(new Point(4, -14));
    expect(String(point)).toBe('(x=5, y=-12)');
    expect([point.equals(point.clone()), point.equals(new Point(5, 0))]).toEqual([true, false]);
  });

  it('interpolates from the second point to the first', () => {
    expect(Point.interpolate(new Point(8, 4), new Point(0, 20), 0.25)).toEqual(new Point(2, 16));
  });

  it('takes polar coordinates', () => {
    const { x, y } = Point.polar(4, Math.PI / 6);
    expect(x).toBeCloseTo(Math.sqrt(12), 12);
    expect(y).toBeCloseTo(2, 12);
  });

  it('changes in place, and normalizes all but the origin', () => {
    expect(after(new Point(3, 4), (p) => p.normalize(-10))).toEqual(new Point(-6, -8));
    expect(after(new Point(), (p) => p.normalize(2))).toEqual(new Point());
    expect(after(new Point(3, 4), (p) => p.offset(1, -1))).toEqual(new Point(4, 3));
    expect(after(new Point(), (p) => p.copyFrom({ x: 7, y: 9 }))).toEqual(new Point(7, 9));
  });
});

describe('Rectangle', () => {
  const box = () => new Rectangle(10, 20, 30, 40);

  it.each([
    ['left', 4, [4, 20, 36, 40]],
    ['top', 70, [10, 70, 30, -10]],
    ['right', 15, [10, 20, 5, 40]],
    ['bottom', 22, [10, 20, 30, 2]],
    ['topLeft', new Point(0, 30), [0, 30, 40, 30]],
    ['bottomRight', new Point(11, 23), [10, 20, 1, 3]],
    ['size', new Point(6, 7), [10, 20, 6, 7]],
  ])('sets %s and keeps the other edges', (name, value, expected) => {
    const rect = Object.assign(box(), { [name]: value });
    expect(rect).toEqual(new Rectangle(...expected));
    expect(rect[name]).toEqual(value);
  });

  it('moves, grows and empties', () => {
    const by = new Point(2, -3);
    expect(after(box(), (r) => r.offsetPoint(by))).toEqual(new Rectangle(12, 17, 30, 40));
    expect(after(box(), (r) => r.inflatePoint(by))).toEqual(new Rectangle(8, 23, 34, 34));
    expect(after(box(), (r) => r.setEmpty())).toEqual(new Rectangle());
    expect(after(new Rectangle(), (r) => r.copyFrom(box())).equals(box())).toBe(true);
    expect([box().isEmpty(), new Rectangle(0, 0, 5, -1).isEmpty()]).toEqual([false, true]);
    expect(String(box())).toBe('(x=10, y=20, w=30, h=40)');
  });

  it('holds its left and top edges, but not the other two', () => {
    const inside = [
      [10, 20],
      [39.5, 59.5],
      [40, 30],
      [20, 60],
    ].map(([x, y]) => box().containsPoint({ x, y }));
    expect(inside).toEqual([true, true, false, false]);
    expect(box().containsRect(box())).toBe(true);
    expect(box().containsRect(new Rectangle(11, 20, 30, 40))).toBe(false);
  });

  it('intersects and unites, leaving out what is empty', () => {
    const [crossing, touching] = [new Rectangle(35, 0, 20, 25), new Rectangle(40, 20, 5, 5)];
    expect(box().intersection(crossing)).toEqual(new Rectangle(35, 20, 5, 5));
    expect(box().intersection(touching)).toEqual(new Rectangle());
    expect([box().intersects(crossing), box().intersects(touching)]).toEqual([true, false]);
    expect(box().union(crossing)).toEqual(new Rectangle(10, 0, 45, 60));
    expect(box().union(new Rectangle(-9, -9, 0, 4))).toEqual(box());
    expect(new Rectangle(-9, -9, 4, 0).union(box())).toEqual(box());
  });
});

describe('Matrix', () => {
  const skewed = () => new Matrix(2, 1, 6, 4, 10, 20);

  it('applies itself before what it is concatenated with', () => {
    const matrix = after(new Matrix(1, 0, 0, 1, 3, 4), (m) => m.concat(skewed()));
    expect(matrix.transformPoint(new Point(1, 1))).toEqual(new Point(48, 44));
    expect(matrix.deltaTransformPoint(new Point(1, 1))).toEqual(new Point(8, 5));
  });

  it('inverts, and a singular one becomes the identity', () => {
    expect(after(skewed(), (m) => m.invert())).toEqual(new Matrix(2, -0.5, -3, 1, 40, -15));
    expect(after(new Matrix(1, 2, 3, 6, 7, 8), (m) => m.invert())).toEqual(new Matrix());
  });

  it('makes a box by turning, then scaling, then moving', () => {
    const steps = new Matrix();
    steps.rotate(0.7);
    steps.scale(4, 9);
    steps.translate(-1, 6);
    expect(after(skewed(), (m) => m.createBox(4, 9, 0.7, -1, 6))).toEqual(steps);
    const gradient = after(skewed(), (m) => m.createGradientBox(819.2, 409.6, 0, 0.4, 0.2));
    expect(gradient).toEqual(new Matrix(0.5, 0, 0, 0.25, 410, 205));
  });

  it('copies rows and columns', () => {
    const read = (method) =>
      [0, 1, 2].map((i) => Object.values(after({}, (vector) => skewed()[method](i, vector))));
    expect(read('copyRowTo').flat()).toEqual([2, 6, 10, 1, 4, 20, 0, 0, 1]);
    expect(read('copyColumnTo').flat()).toEqual([2, 1, 0, 6, 4, 0, 10, 20, 1]);
    for (const kind of ['Row', 'Column']) {
      const copy = new Matrix();
      for (const [i, [x, y, z]] of read(`copy${kind}To`).entries())
        copy[`copy${kind}From`](i, { x, y, z });
      expect(String(copy)).toBe('(a=2, b=1, c=6, d=4, tx=10, ty=20)');
    }
  });
});

describe('ColorTransform', () => {
  it('becomes a flat tint when its colour is set, and keeps its alpha terms', () => {
    const transform = Object.assign(new ColorTransform(2, 2, 2, 0.5, 9, 9, 9, 7), {
      color: 0xff102030,
    });
    expect(transform).toEqual(new ColorTransform(0, 0, 0, 0.5, 16, 32, 48, 7));
    expect(transform.color).toBe(0x102030);
    expect(String(transform)).toMatch(/^\(redMultiplier=0, .*blueOffset=48, alphaOffset=7\)$/);
  });

  it('applies the argument of concat first', () => {
    const transform = new ColorTransform(2, 3, 4, 5, 1, 1, 1, 1);
    transform.concat(new ColorTransform(0.5, 1, 2, 3, 10, 20, 30, 40));
    expect(transform).toEqual(new ColorTransform(1, 3, 8, 15, 21, 61, 121, 201));
  });
});
