// What people stored with version 0.2.0. Add to these, and never change what is here.
import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readLink } from '../playground/settings/link.js';
import { readFrames } from '../src/node/index.js';
import { pixelOf, useCli } from './cli/run.js';
import { paint } from './support/pictures.js';

/** Every option that each effect had. */
const CONFIGS = {
  afterimage: {
    count: 5,
    interval: 0.04,
    spacing: 6,
    alpha: 0.9,
    falloff: 2,
    endScale: 0.5,
    tint: 0x00ffcc,
    ramp: [0xffe066, 0x0000ff],
    silhouette: true,
    blendMode: 'add',
    offset: { x: -4, y: 2.5 },
    smoothing: true,
  },
  residual: {
    count: 4,
    fog: true,
    alpha: 0.5,
    fadeTo: 0xff0070,
    blendMode: 'screen',
    smoothing: true,
    maxMemory: 64,
  },
  crt: {
    preset: 'vhs',
    seed: 7,
    intensity: 0.9,
    loop: 2,
    feed: 'composite',
    tapeSpeed: 'ep',
    ringing: 0.2,
    snow: 0.3,
    wobble: 0.4,
    headSwitching: 0.5,
    dropouts: 0.6,
    tracking: 0.7,
    tube: true,
    flicker: 0.02,
    origin: 'corner',
    scaleX: [1, 1.01, 1],
    scaleY: [1, 1, 0.99],
    swayX: [0.01, 0, 0],
    swayY: [0, 0.01, 0],
    phaseX: [0, 0.1, -0.2],
    phaseY: [0.3, 0, 0],
    period: [1, 2, 3],
    offsetX: [-1, 0, 1],
    offsetY: [0, 0.5, 0],
    sharpness: 0.5,
    roundness: 0.4,
    scanlines: 0.3,
    pitch: 2,
    lines: 240,
    mask: 0.2,
    maskType: 'slot',
    curvature: 0.1,
    vignette: 0.2,
    brightness: 0.3,
    glow: 0.4,
    glowRadius: 5,
    noise: 0.1,
    bar: 0.2,
    barPeriod: 3,
    tear: 0.05,
    split: 0.01,
    burstInterval: 1,
    burstDuration: 0.5,
  },
  morph: {
    preset: 'embers',
    seed: 7,
    fromAt: { x: 1, y: 2 },
    toAt: { x: -3, y: 4 },
    particleSize: 2,
    maxParticles: 500,
    scatter: 20,
    shape: 'swirl',
    windAngle: 45,
    stagger: 0.3,
    sweep: 'inward',
    easing: 'back',
    pairing: 'color',
    colorBlend: 'late',
    shrink: 0.1,
    fade: 0.2,
    turbulence: 0.3,
    ragged: 0.4,
    dwindle: 0.5,
    roundness: 0.6,
    variation: 0.7,
    streaks: 0.8,
    glints: 0.9,
    glow: 0.1,
    heat: 0.2,
    pointerRadius: 30,
  },
  haze: { width: 24, height: 16, seed: 7, density: 0.5, scale: 8, color: 0x8090ff },
};
const INPUTS = {
  afterimage: ['flag.png'],
  residual: ['walk.gif'],
  crt: ['flag.png'],
  morph: ['flag.png', 'disc.png'],
  haze: [],
};

/** An option's value as a link or a flag writes it. */
function toText(name, value) {
  const parts = typeof value === 'object' ? Object.values(value) : [value];
  const isColor = ['tint', 'ramp', 'fadeTo', 'color'].includes(name);
  return parts.map((part) => (isColor ? part.toString(16).padStart(6, '0') : part)).join();
}

const { path, save, bake } = useCli();

describe.each(Object.entries(CONFIGS))('every stored option of %s', (effect, options) => {
  const pairs = Object.entries(options).map(([name, value]) => [name, toText(name, value)]);

  it('opens from a config file, and means what its flag does', async () => {
    const command = [effect, ...INPUTS[effect], '--size=48x32', '--duration=0.6', '--fps=10'];
    const flags = pairs.map(([name, text]) => {
      const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
      return text === 'true' ? flag : `${flag}=${text}`;
    });
    writeFileSync(path('options.json'), JSON.stringify(options));
    const frames = await bake([...command, '--config', 'options.json']);
    expect(frames).toEqual(await bake([...command, ...flags]));
    expect(frames).not.toEqual(await bake(command));
  });

  if (effect === 'haze') return;
  it('opens from a link', () => {
    const link = `#v1/${effect}?${pairs.map((pair) => pair.join('=')).join('&')}`;
    expect(readLink(link)).toEqual({
      effect,
      settings: { options, renderer: 'cpu' },
      problems: [],
    });
  });
});

it('opens a sprite sheet of version 1', async () => {
  const frameAt = (x, duration) => ({
    frame: { x, y: 0, w: 2, h: 2 },
    rotated: false,
    trimmed: true,
    spriteSourceSize: { x: 1, y: 2, w: 2, h: 2 },
    sourceSize: { w: 4, h: 4 },
    anchor: { x: 0.5, y: 1 },
    duration,
  });
  const sheet = {
    frames: { 'dash-0': frameAt(0, 200), 'dash-1': frameAt(4, 50) },
    animations: { dash: ['dash-0', 'dash-1'] },
    meta: {
      app: 'blitfx',
      version: '1',
      image: 'dash.png',
      format: 'RGBA8888',
      size: { w: 6, h: 2 },
      scale: '1',
    },
  };
  await save('dash.png', [paint(6, 2, (x) => [40 * x, 0, 0, 255])]);
  writeFileSync(path('dash.json'), JSON.stringify(sheet));
  const seen = [];
  for await (const { pixels, duration, pivot } of readFrames(path('dash.json')))
    seen.push([pixels.width, pixelOf(pixels, 2, 2), pixelOf(pixels, 2, 1)[3], duration, pivot]);
  expect(seen).toEqual([
    [4, [40, 0, 0, 255], 0, 0.2, { x: 0.5, y: 1 }],
    [4, [200, 0, 0, 255], 0, 0.05, { x: 0.5, y: 1 }],
  ]);
});
