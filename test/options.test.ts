import { expect, it } from 'vitest';
import { resolveOptions } from '../src/core/options/resolve.js';

const SPECS = {
  size: { type: 'number', default: 2, min: 0, max: 10, unit: 'px' },
  count: { type: 'integer', default: 1, min: 1, max: 5 },
  shape: { type: 'choice', default: 'round', choices: ['round', 'flat'] },
  on: { type: 'boolean', default: false },
  at: { type: 'point', min: -5, max: 5 },
  gains: { type: 'channels', min: 0, max: 1 },
  tint: { type: 'color' },
  ramp: { type: 'colors' },
};
const resolve = (given, preset) => resolveOptions('Thing', SPECS, given, preset);

it('takes what was given, then the preset, then the default', () => {
  expect(resolve({ size: 0, count: undefined }, { size: 5, count: 3 })).toMatchObject({
    size: 0,
    count: 3,
    shape: 'round',
  });
});

it('copies points and lists', () => {
  const given = { at: { x: 1, y: 2 }, ramp: [1, 2] };
  const resolved = resolve(given);
  given.at.x = 9;
  given.ramp.pop();
  expect(resolved).toMatchObject({ at: { x: 1, y: 2 }, ramp: [1, 2] });
});

it('shares no default that one user could change for the next', () => {
  const specs = { at: { ...SPECS.at, default: { x: 1, y: 2 } } };
  const { at } = resolveOptions('Thing', specs, {});
  expect(() => {
    at.x = 9;
  }).toThrow(TypeError);
});

it.each([
  [{ size: 11 }, RangeError, 'Thing option "size" must be a number from 0 to 10 px, but is 11.'],
  [{ size: Number.NaN }, RangeError, 'but is NaN'],
  [{ size: '3' }, TypeError, 'but is "3"'],
  [{ size: null }, TypeError, 'but is null'],
  [{ count: 1.5 }, RangeError, 'a whole number from 1 to 5'],
  [{ shape: 'rund' }, RangeError, 'one of round, flat, but is "rund"'],
  [{ on: 1 }, TypeError, 'true or false'],
  [{ at: { x: 9, y: 0 } }, RangeError, 'but is { x: 9, y: 0 }'],
  [{ at: 3 }, TypeError, '{ x, y }'],
  [{ gains: [1, 1] }, TypeError, '[red, green, blue]'],
  [{ tint: 0xff00ff00 }, RangeError, '0x000000 to 0xffffff'],
  [{ ramp: [] }, TypeError, 'a list of colours'],
  [{ toString: 1 }, TypeError, 'no option "toString". Its options are size, count'],
  [null, TypeError, 'Thing options must be an object'],
])('refuses %j', (given, type, message) => {
  expect(() => resolve(given)).toThrow(type);
  expect(() => resolve(given)).toThrow(message);
});
