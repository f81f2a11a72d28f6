import { optionSpecs } from 'blitfx';
import { describe, expect, it } from 'vitest';
import { DEMOS } from '../../playground/demos/index.js';
import { EFFECT_NAMES, readLink, writeLink } from '../../playground/settings/link.js';
import { readTypedNumber } from '../../playground/settings/values.js';

// People hold links like these. Add to the list, and never change what is on it.
const KEPT = [
  ['#v1/crt', 'crt', { options: {}, renderer: 'cpu' }],
  [
    '#v1/afterimage?count=12&interval=0.04&spacing=30&alpha=0.9&falloff=2&endScale=0.5&tint=00ffcc&ramp=ffe066,0000ff&silhouette=true&blendMode=add&offset=-4,2.5&smoothing=false',
    'afterimage',
    {
      options: {
        count: 12,
        interval: 0.04,
        spacing: 30,
        alpha: 0.9,
        falloff: 2,
        endScale: 0.5,
        tint: 0x00ffcc,
        ramp: [0xffe066, 0x0000ff],
        silhouette: true,
        blendMode: 'add',
        offset: { x: -4, y: 2.5 },
        smoothing: false,
      },
      renderer: 'cpu',
    },
  ],
  [
    '#v1/residual?count=200&fog=true&alpha=0.5&fadeTo=ff0070&blendMode=screen&smoothing=true&maxMemory=64&view.renderer=gpu',
    'residual',
    {
      options: {
        count: 200,
        fog: true,
        alpha: 0.5,
        fadeTo: 0xff0070,
        blendMode: 'screen',
        smoothing: true,
        maxMemory: 64,
      },
      renderer: 'gpu',
    },
  ],
  [
    '#v1/crt?preset=glitch&seed=4294967295&offsetX=-1.5,0,1.5&pitch=2&maskType=grille&split=1e-7&view.time=1.25&view.compare=0.4',
    'crt',
    {
      options: {
        preset: 'glitch',
        seed: 4294967295,
        offsetX: [-1.5, 0, 1.5],
        pitch: 2,
        maskType: 'grille',
        split: 1e-7,
      },
      renderer: 'cpu',
      time: 1.25,
      compare: 0.4,
    },
  ],
  [
    '#v1/morph?toAt=10,-20&particleSize=4&scatter=0&shape=wind&windAngle=-12&sweep=left&easing=back&pairing=color&view.time=0',
    'morph',
    {
      options: {
        toAt: { x: 10, y: -20 },
        particleSize: 4,
        scatter: 0,
        shape: 'wind',
        windAngle: -12,
        sweep: 'left',
        easing: 'back',
        pairing: 'color',
      },
      renderer: 'cpu',
      time: 0,
    },
  ],
  [
    '#v1/morph?view.size=1080x1920&view.backdrop=00ff80&view.cutout=false&view.color=000000&view.font=serif&view.text=R%26D%20%2B%20%3C3%23&view.text2=%C3%A9&view.mode=dissolve',
    'morph',
    {
      options: {},
      renderer: 'cpu',
      size: { width: 1080, height: 1920 },
      backdrop: 0x00ff80,
      cutout: false,
      color: 0,
      font: 'serif',
      text: 'R&D + <3#',
      text2: 'é',
      mode: 'dissolve',
    },
  ],
  [
    '#v1/residual?view.format=gif&view.fit=contain&view.key=light&view.threshold=0.4',
    'residual',
    { options: {}, renderer: 'cpu', format: 'gif', fit: 'contain', key: 'light', threshold: 0.4 },
  ],
  ['#v1/crt?view.backdrop=clear', 'crt', { options: {}, renderer: 'cpu', backdrop: 'clear' }],
];

describe('a playground link', () => {
  it.each(KEPT)('%s keeps its meaning', (link, effect, settings) => {
    expect(readLink(link)).toEqual({ effect, settings, problems: [] });
    expect(readLink(link.replaceAll(',', '%2C')).settings).toEqual(settings);
    expect(readLink(writeLink(effect, settings)).settings).toEqual(settings);
  });

  it.each(EFFECT_NAMES)('holds every preset and every option of %s', (effect) => {
    const defaults = Object.entries(optionSpecs[effect]).map(([name, spec]) => [
      name,
      spec.default,
    ]);
    for (const options of [Object.fromEntries(defaults), ...Object.values(DEMOS[effect].presets)]) {
      const settings = { options, renderer: 'cpu' };
      expect(readLink(writeLink(effect, settings))).toEqual({ effect, settings, problems: [] });
    }
  });

  it.each([
    ['count=0', /from 1 to 1024, but is 0/],
    ['count=2.5', /a whole number/],
    ['count=', /must be a number/],
    ['count=0x10', /must be a number/],
    ['count=1e999', /must be a number/],
    ['tint=red', /six hexadecimal digits/],
    ['ramp=ff0000,', /six hexadecimal digits/],
    ['offset=1,2,3', /2 numbers/],
    ['silhouette=1', /one of true, false/],
    ['blendMode=%E0%A4', /one of normal, add/],
    ['sparkle=3', /“sparkle=3” was left out. This release has no such setting/],
    ['__proto__=1', /no such setting/],
    ['view.renderer=webgpu', /one of cpu, gpu/],
    ['view.time=-1', /from 0 to 3600/],
    ['view.compare=2', /from 0 to 1/],
    ['view.size=9000x10', /each from 16 to 2160/],
    ['view.backdrop=sky', /six hexadecimal digits/],
    ['view.constructor=1', /no such setting/],
  ])('with %s says why, and keeps the rest', (pair, reason) => {
    expect(readLink(`#v1/afterimage?alpha=0.5&${pair}&falloff=2`)).toEqual({
      effect: 'afterimage',
      settings: { options: { alpha: 0.5, falloff: 2 }, renderer: 'cpu' },
      problems: [expect.stringMatching(reason)],
    });
  });

  it.each([
    ['', undefined, []],
    ['#top', undefined, []],
    ['#morph', 'morph', []],
    ['#morph?scatter=3', 'morph', [/does not begin with #v1/]],
    ['#v2/morph?scatter=3', undefined, [/format “v2”.*newer release/]],
    ['#v1/blur', undefined, [/no page “blur”/]],
  ])('%j opens a page without settings', (link, effect, reasons) => {
    const problems = reasons.map((reason) => expect.stringMatching(reason));
    expect(readLink(link)).toEqual({ effect, problems });
  });
});

describe('a typed number', () => {
  it.each([
    ['0,5', false, 0.5],
    [' −1,25 ', false, -1.25],
    [',5', false, 0.5],
    ['1,000', false, 1],
    ['1,000', true, 1000],
    ['200 000', true, 200_000],
    ['5px', false, undefined],
    ['1,2,3', false, undefined],
    ['', false, undefined],
  ])('%j, whole: %s, is %s', (text, isWhole, value) => {
    expect(readTypedNumber(text, isWhole)).toBe(value);
  });
});
