// Time, on every host that has a clock.
import { expect, it } from 'vitest';
import { EXACT } from '../limits.js';

export function playback({ run, close }) {
  it("keeps the host's time, scaled by timeScale, unless taken off it; advance is exact", async () => {
    const times = await run(async () => {
      const scene = await openScene({ rate: 10, width: 16, height: 16 });
      const { trail, crt, morph } = addEverything(scene);
      const timed = [trail, crt, morph];
      const times = [];
      const note = (change, ticks = 1) => {
        timed.forEach(change);
        scene.tick(ticks);
        times.push([trail.time, crt.time, (morph.progress - 0.3) * 2].map((x) => x.toFixed(4)));
      };
      morph.play();
      note(() => {});
      note((effect) => Object.assign(effect, { timeScale: 4 }));
      note((effect) => effect.advance(0.25), 0);
      note((effect) => Object.assign(effect, { timeScale: 0 }));
      note((effect) => Object.assign(effect, { timeScale: 1, autoUpdate: false }));
      note((effect) => effect.advance(0.05));
      note((effect) => Object.assign(effect, { autoUpdate: true }));
      return times;
    });
    const expected = [0.1, 0.5, 0.75, 0.75, 0.75, 0.8, 0.9];
    expect(times).toEqual(expected.map((time) => Array(3).fill(time.toFixed(4))));
  });

  it.each([
    ['a timeScale of 0', { timeScale: 0 }],
    ['autoUpdate off', { autoUpdate: false }],
  ])('holds every picture still with %s', async (label, pause) => {
    const [before, after, resumed] = await run(async (pause) => {
      const scene = await openScene();
      const { effects, morph, move } = addEverything(scene);
      morph.play();
      move();
      for (const effect of effects) Object.assign(effect, pause);
      const pictures = [await scene.shoot()];
      scene.tick(20);
      pictures.push(await scene.shoot());
      for (const effect of effects) Object.assign(effect, { timeScale: 1, autoUpdate: true });
      scene.tick();
      return [...pictures, await scene.shoot()];
    }, pause);
    await close(`paused-${label}`, [after, before], EXACT);
    expect(resumed).not.toEqual(before);
  });

  it('plays, pauses, reverses, and tells of each arrival once', async () => {
    const log = await run(async () => {
      const scene = await openScene({ rate: 20 });
      // Each step of a chain takes the duration.
      const morph = scene.addMorph([art.flag, art.speckle, art.dot], { duration: 0.1 });
      const log = [];
      const note = (ticks) => {
        scene.tick(ticks);
        log.push(`${morph.progress.toFixed(6)} ${morph.playing}`);
      };
      morph.onComplete = (progress) => log.push(`complete ${progress}`);
      const paused = morph.play();
      note(1);
      morph.pause();
      note(3);
      const forward = morph.play();
      note(1);
      note(5);
      const back = morph.reverse();
      note(1);
      const halfway = morph.play(0.5);
      note(2);
      const sought = morph.play();
      morph.progress = 1.2;
      note(1);
      return [...log, await Promise.all([paused, forward, back, halfway, sought])];
    });
    expect(log).toEqual([
      '0.250000 true',
      '0.250000 false',
      '0.500000 true',
      'complete 1',
      '1.000000 false',
      '0.750000 true',
      'complete 0.5',
      '0.500000 false',
      '1.000000 false',
      [false, true, false, true, false],
    ]);
  });

  it('returns the effect from every call that chains', async () => {
    const chained = await run(async () => {
      const { trail, layer, morph, spark } = addEverything(await openScene());
      return [
        morph.pause() === morph && morph.seek(0.5) === morph,
        trail.cut() === trail && trail.clear() === trail,
        layer.step() === layer && layer.clear() === layer && layer.stamp(spark.object) === layer,
      ];
    });
    expect(chained).toEqual([true, true, true]);
  });

  it('settles a play when it ends, and then plays and advances no more', async () => {
    const { plays, harmless, advances } = await run(async () => {
      const scene = await openScene();
      const { effects, trail, layer, morph } = addEverything(scene);
      const interrupted = morph.play();
      scene.tick();
      for (const effect of effects) scene.remove(effect);
      scene.tick();
      return {
        plays: [await interrupted, await morph.play(), await morph.reverse(), morph.playing],
        harmless: refusal(() => [morph.seek(1).pause(), trail.cut().clear(), layer.step().clear()]),
        advances: effects.map((effect) => refusal(() => effect.advance(1))),
      };
    });
    expect([plays, harmless]).toEqual([[false, false, false, false], 'no error']);
    expect(advances).toEqual(Array(4).fill('no error'));
  });

  it('refuses a bad time by name', async () => {
    const errors = await run(async () => {
      const { effects, trail, crt, morph } = addEverything(await openScene());
      return [
        ...effects.map((effect) => () => effect.advance(-1)),
        ...effects.map((effect) => () => Object.assign(effect, { timeScale: Number.NaN })),
        ...[trail, crt].map((effect) => () => Object.assign(effect, { time: '1' })),
        () => morph.seek(Number.NaN),
        () => morph.play(2),
      ].map(refusal);
    });
    const expected = [
      ...Array(4).fill('RangeError: seconds must be a finite number from 0 up'),
      ...Array(4).fill('RangeError: timeScale must be a finite number'),
      ...Array(2).fill('TypeError: time must be a finite number'),
      'RangeError: progress must be a finite number',
      'RangeError: to must be a number from 0 to 1',
    ];
    expect(errors).toEqual(expected.map((text) => expect.stringContaining(text)));
  });
}
