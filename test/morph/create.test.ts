import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Morph } from '../../src/index.js';
import { speckle } from '../support/pictures.js';
import { image, options } from './support.js';

const bytesOf = ({ legs }) =>
  Object.values(legs[0].particles)
    .slice(1)
    .map(({ buffer }) => Buffer.from(buffer));

it('makes what the constructor makes', async () => {
  const same = async (from, to, given) => {
    expect(await Morph.create(from, to, given)).toStrictEqual(new Morph(from, to, given));
  };
  await fc.assert(
    fc.asyncProperty(image, fc.array(image, { minLength: 1, maxLength: 2 }), options, same),
    { numRuns: 8 },
  );
});

it.each(['position', 'color', 'random'])(
  'gives up the thread between short steps, pairing by %s',
  async (pairing) => {
    const images = [speckle(260, 200, 1, false), speckle(150, 150, 2, false)];
    // On this clock a block has time for one step.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 3));
    onTestFinished(() => clock.mockRestore());
    let turns = 0;
    let timer;
    const count = () => {
      turns++;
      timer = setImmediate(count);
    };
    count();
    const morph = await Morph.create(...images, { pairing });
    clearImmediate(timer);
    expect(turns).toBeGreaterThan(100);
    expect(
      Buffer.concat(bytesOf(morph)).equals(
        Buffer.concat(bytesOf(new Morph(...images, { pairing }))),
      ),
    ).toBe(true);
    // Each pixel of either image has a particle, across the seams between steps too.
    const { xs, ys } = morph.legs[0].particles;
    const places = (shift) =>
      new Set(
        xs
          .subarray(0, morph.count)
          .map((x, i) => ((x >> shift) & 0xffff) + 1024 * ((ys[i] >> shift) & 0xffff)),
      ).size;
    expect([0, 16].map(places)).toEqual(
      images.map(({ data }) => data.filter((alpha, at) => at % 4 === 3 && alpha).length),
    );
  },
);

it('rejects with the reason of its signal, and with what the constructor throws', async () => {
  const large = speckle(400, 400, 1, false);
  const control = new AbortController();
  const pending = Morph.create(large, large, { signal: control.signal });
  control.abort('enough');
  await expect(pending).rejects.toBe('enough');
  await expect(Morph.create(large, large, { signal: control.signal })).rejects.toBe('enough');
  await expect(Morph.create(large, large, { signal: 1 })).rejects.toThrow(
    'signal must be an AbortSignal',
  );
  await expect(Morph.create(large, large, { stagger: 2 })).rejects.toThrow('"stagger"');
  await expect(Morph.create(large, null)).rejects.toThrow('to must be');
});
