import { Crt, type Pixels } from 'blitfx';
import { titleScreen } from '../art/backdrops.js';
import { RIPPLE_SECONDS } from '../art/landscape.js';
import { paint, toCanvas } from '../art/paint.js';
import type { Painter } from '../painters/painter.js';
import type { Demo, Draw } from './demo.js';

const POSTER = 1.95;
const LONGEST_SIDE = 1280;

/** The screen is opaque, and both renderers should agree on what lies behind a clear pixel. */
function onDark(picture: Pixels): Pixels {
  return paint(picture.width, picture.height, (pen) => {
    pen.fillStyle = '#1a1142';
    pen.fillRect(0, 0, picture.width, picture.height);
    pen.drawImage(toCanvas(picture), 0, 0);
  });
}

export const crt: Demo = {
  title: 'CRT',
  summary: 'An old screen: drifting colour, scanlines, curved glass, glow and interference.',
  seconds: RIPPLE_SECONDS,
  poster: POSTER,
  presets: {
    Arcade: {},
    'Old TV': {
      offsetX: [-0.6, 0, 0.6],
      sharpness: 0.2,
      mask: 0.35,
      maskType: 'slot',
      curvature: 0.55,
      vignette: 0.6,
      glow: 0.6,
      glowRadius: 14,
      noise: 0.04,
      bar: 0.18,
    },
    Monitor: {
      offsetX: [0, 0, 0],
      scanlines: 0.9,
      curvature: 0,
      vignette: 0.1,
      brightness: 0.4,
      bar: 0,
    },
    Composite: { preset: 'composite' },
    VHS: { preset: 'vhs' },
    'Worn tape': { preset: 'vhs', tapeSpeed: 'ep', snow: 0.6, wobble: 0.6, dropouts: 0.8 },
    Glitch: { preset: 'glitch' },
    // The original's flicker of 0.2 is past the limit for flashing.
    Classic: { preset: 'classic', flicker: 0.04 },
  },
  slots: [
    {
      label: 'Picture',
      file: 'picture.png',
      room: { width: 640, height: 640 },
      keepsSmall: true,
      builtIn: () => titleScreen()(POSTER),
    },
  ],
  folders: {
    Signal: [
      'feed',
      'tube',
      'tapeSpeed',
      'ringing',
      'snow',
      'wobble',
      'headSwitching',
      'dropouts',
      'tracking',
    ],
    Interference: [
      'flicker',
      'noise',
      'bar',
      'barPeriod',
      'tear',
      'split',
      'burstInterval',
      'burstDuration',
      'seed',
      'loop',
    ],
    'Colour channels': [
      'origin',
      'offsetX',
      'offsetY',
      'scaleX',
      'scaleY',
      'swayX',
      'swayY',
      'phaseX',
      'phaseY',
      'period',
    ],
  },
  sliders: {
    seed: [0, 100],
    loop: [1, 12],
    scaleX: [0.95, 1.05],
    scaleY: [0.95, 1.05],
    swayX: [0, 0.03],
    swayY: [0, 0.03],
    period: [0.1, 6],
    offsetX: [-4, 4],
    offsetY: [-4, 4],
    pitch: [1, 12],
    lines: [60, 480],
    glowRadius: [1, 40],
    barPeriod: [0.5, 12],
    tear: [0, 0.3],
    split: [0, 0.1],
    burstInterval: [0.2, 6],
    burstDuration: [0.1, 3],
  },
  createScene(options, [picture]) {
    const still = picture && onDark(picture);
    const pictureAt = still ? () => still : titleScreen();
    const { width, height } = pictureAt(0);
    const zoom = Math.floor(LONGEST_SIDE / Math.max(width, height));
    function through<Image>(painter: Painter<Image>, tube: Crt): Draw {
      const draw = painter.crt(tube);
      return (seconds) => draw(pictureAt(seconds), seconds);
    }
    return {
      size: { width: width * zoom, height: height * zoom },
      zoom,
      after: (painter) => through(painter, new Crt(options)),
      before: (painter) => through(painter, new Crt({ intensity: 0 })),
    };
  },
};
