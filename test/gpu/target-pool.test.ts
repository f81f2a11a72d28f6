import { expect, it } from 'vitest';
import { TargetPool } from '../../src/gpu/target-pool.js';

function createPool() {
  const alive = new Set();
  const pool = new TargetPool({
    offscreen(width, height) {
      const target = { width, height, dispose: () => alive.delete(target) };
      alive.add(target);
      return target;
    },
  });
  return { pool, alive, borrow: (side) => pool.lend(side, side, () => {}) };
}

it('lends the same target again, but never to two at once, and takes it back after a throw', () => {
  const { pool, alive } = createPool();
  for (let frame = 0; frame < 3; frame++) {
    const passes = (outer) =>
      pool.lend(8, 8, (inner) => {
        throw new Error(inner === outer ? 'shared' : 'apart');
      });
    expect(() => pool.lend(8, 8, passes)).toThrow('apart');
  }
  expect(alive.size).toBe(2);
  pool.clear();
  expect(alive.size).toBe(0);
});

it('frees a size that is no longer asked for', () => {
  const { alive, borrow } = createPool();
  borrow(8);
  for (let frame = 0; frame < 300; frame++) borrow(9);
  expect([...alive].map(({ width }) => width)).toEqual([9]);
});

it('holds little while a large window is dragged', () => {
  const { alive, borrow } = createPool();
  for (let side = 3000; side < 3100; side++) borrow(side);
  expect(alive.size).toBe(3);
});
