import { beforeAll, expect, it } from 'vitest';
import { openHost } from '../conformance/harness.js';
import { over, RESAMPLED, ROUNDING } from '../conformance/limits.js';
import { useChromium } from '../support/browser.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { describeWith } from '../support/programs.js';

/** Runs in the page: the same trail through `drawGhosts` and through `drawAfterimage`. */
async function drawBoth({ options, zoom = 1, background, step = 12 }) {
  const { drawGhosts } = await load('/dist/hosts/canvas/index.js');
  const size = { width: 128, height: 80 };
  const context = new OffscreenCanvas(size.width, size.height).getContext('2d');
  // Each frame is a part of a sheet, a whole image, or one of another size.
  const frames = [
    { image: canvasOf(art.atlas), x: 9, y: 5, width: 24, height: 18 },
    canvasOf(art.flag),
    canvasOf(art.ring),
  ];
  const bitmaps = [art.flag, art.flag, art.ring].map(bitmapOf);
  const [trail, model] = [0, 1].map(() => new cpu.Afterimage(options));
  for (let tick = 0; tick <= 120 / step; tick++) {
    trail.record(tick / 20, frames[tick % 3], at(step * tick - 20, tick % 20));
    model.record(tick / 20, bitmaps[tick % 3], at(step * tick - 20, tick % 20));
  }
  context.fillStyle = background ? `#${background.toString(16)}` : 'transparent';
  context.fillRect(0, 0, size.width, size.height);
  context.setTransform(zoom, 0, 0, zoom, 3, 5);
  drawGhosts(context, trail, 6 / step);
  const state = [
    context.getTransform().e,
    context.globalAlpha,
    context.globalCompositeOperation,
    context.imageSmoothingEnabled,
  ];
  const view = new cpu.Matrix(zoom, 0, 0, zoom, 3, 5);
  const actual = pictureOf(bitmapOf(context.getImageData(0, 0, size.width, size.height)));
  return [
    actual,
    onCpu(size, (target) => cpu.drawAfterimage(target, model, 6 / step, view), background),
    state,
  ];
}

describeWith('chromium', 'drawGhosts', () => {
  const open = useChromium([], { isJoined: true });
  let page;
  beforeAll(async () => {
    page = await openHost(open, 'stage');
  });

  const ramp = [0x40e0ff, 0xff40c0];
  it.each([
    ['the defaults', ROUNDING, {}],
    ['a tint and a ramp', ROUNDING, { options: { tint: 0xffc080, ramp } }],
    ['silhouettes', ROUNDING, { options: { silhouette: true, ramp } }],
    ["the context's zoom", ROUNDING, { options: { ramp, offset: { x: 2, y: 3 } }, zoom: 2 }],
    ['add', ROUNDING, { options: { ramp, blendMode: 'add' }, background: 0x203040 }],
    ['multiply', RESAMPLED, { options: { blendMode: 'multiply' }, background: 0xe0d0c0 }],
    [
      'more ghosts than one row holds',
      RESAMPLED,
      { options: { count: 120, silhouette: true, ramp, alpha: 1, falloff: 0 }, step: 1 },
    ],
  ])('matches the CPU with %s, and leaves the context as it was', async (label, limits, scene) => {
    const [actual, expected, state] = await page.evaluate(drawBoth, scene);
    await expectCloseToCpu(`ghosts-${label}`, actual, expected, over(scene.background, limits));
    expect(state).toEqual([3, 1, 'source-over', true]);
  });

  it('refuses a frame or a context of the wrong kind, by name', async () => {
    const errors = await page.evaluate(async () => {
      const { drawGhosts } = await load('/dist/hosts/canvas/index.js');
      const canvas = canvasOf(art.dot);
      const trail = new cpu.Afterimage();
      trail.record(0, bitmapOf(art.dot));
      return [canvas, canvas.getContext('2d')].map((context) =>
        refusal(() => drawGhosts(context, trail, 0)),
      );
    });
    expect(errors).toEqual([
      expect.stringMatching(/context must be a 2D context, .* but is an HTMLCanvasElement/),
      expect.stringMatching(/frame must be an image, .* but is a BitmapData/),
    ]);
  });
});
