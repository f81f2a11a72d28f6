import { Crt, drawCrt } from 'blitfx';
import { frameCopy, HEIGHT, onBitmap, onSkia, opaque, translucent, WIDTH } from '../art.js';

const SECONDS = 0.07;
const wave = (t, low, high) => low + ((high - low) * (1 + Math.sin((2 * Math.PI * t) / 0.5))) / 2;
const CHANNELS = [
  ['#f00', 0, 0.4],
  ['#0f0', 0.2, 0.2],
  ['#00f', 0.4, 0],
];

/** Separate a channel, scale it, and add it. Adding equals the article's screen here, and is quicker. */
function threePasses(studio, pixels) {
  const [source, channel, out] = [studio.context(pixels), studio.context(), studio.context()];
  return onSkia(out, () => {
    for (const [i, [color, xPhase, yPhase]] of CHANNELS.entries()) {
      channel.globalCompositeOperation = 'source-over';
      channel.fillStyle = color;
      channel.fillRect(0, 0, WIDTH, HEIGHT);
      channel.globalCompositeOperation = 'multiply';
      channel.drawImage(source.canvas, 0, 0);
      out.globalCompositeOperation = i === 0 ? 'source-over' : 'lighter';
      out.drawImage(
        channel.canvas,
        0,
        0,
        WIDTH * wave(SECONDS + xPhase, 0.99, 1),
        HEIGHT * wave(SECONDS + yPhase, 1, 1.01),
      );
    }
  });
}

function ours(studio, pixels, options, target = studio.screen()) {
  const [source, crt] = [studio.bitmap(pixels), new Crt(options)];
  let seconds = 0;
  return {
    ...onBitmap(target, () => {
      seconds += 1 / 60;
      drawCrt(target, source, crt, seconds);
    }),
    prove: () => drawCrt(target, source, new Crt({ ...options, flicker: 0 }), SECONDS),
  };
}

export const CRT_ROWS = [
  {
    name: 'CRT, `classic`',
    targets: { Skia: { faster: 20 } },
    create: (studio) => ({
      blitfx: ours(studio, opaque(), { preset: 'classic' }),
      Skia: threePasses(studio, opaque()),
      copy: frameCopy(),
    }),
  },
  {
    name: 'CRT, `classic`, translucent',
    targets: {},
    create: (studio) => ({
      blitfx: ours(studio, translucent(), { preset: 'classic' }, studio.bitmap(translucent())),
      copy: frameCopy(),
    }),
  },
  {
    name: 'CRT, `arcade`, from 640×360',
    targets: { release: { cost: 1 } },
    create: (studio) => ({ blitfx: ours(studio, opaque(640, 360), {}), copy: frameCopy() }),
  },
  {
    name: 'CRT, `vhs`, from 640×480 to 1440×1080',
    targets: { release: { cost: 1 } },
    create: (studio) => ({
      blitfx: ours(studio, opaque(640, 480), { preset: 'vhs' }, studio.bitmap(opaque(1440, 1080))),
      copy: frameCopy(),
    }),
  },
  {
    name: 'CRT, `arcade` with a bezel, from 640×360',
    targets: {},
    create: (studio) => ({
      blitfx: ours(studio, opaque(640, 360), { bezel: 1 }),
      copy: frameCopy(),
    }),
  },
  {
    name: 'CRT, `composite` with no tube, from 320×240 to 640×480',
    targets: { release: { cost: 0.5 } },
    create: (studio) => {
      const [options, target] = [
        { preset: 'composite', tube: false },
        studio.bitmap(opaque(640, 480)),
      ];
      return { blitfx: ours(studio, opaque(320, 240), options, target), copy: frameCopy() };
    },
  },
];
