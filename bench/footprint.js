// Start-up time, garbage and memory. run.js starts this afresh, with a young heap large enough
// that nothing is collected while garbage is being counted.
const started = performance.now();
const blitfx = await import('blitfx');
const imported = performance.now();
const { Afterimage, BitmapData, Crt, Matrix, Morph, ResidualSurface } = blitfx;
const screen = new BitmapData(640, 360, false);
blitfx.drawCrt(screen, screen, new Crt(), 0);
const drawn = performance.now();

const { blob, opaque } = await import('./art.js');
const WARM_UP = 20_000;
const FRAMES = 2000;

function garbagePerFrame(frame) {
  for (let i = 0; i < WARM_UP; i++) frame(i);
  gc();
  const before = process.memoryUsage().heapUsed;
  for (let i = WARM_UP; i < WARM_UP + FRAMES; i++) frame(i);
  return Math.round((process.memoryUsage().heapUsed - before) / FRAMES);
}

function heldBytes() {
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const images = [opaque(1000, 1000), opaque(1000, 1000, 2)];

function bytesPerParticle() {
  const before = heldBytes();
  const morph = new Morph(...images);
  blitfx.drawMorph(screen, morph, 0.5);
  return ((heldBytes() - before) / morph.count).toFixed(1);
}

/** The trail of the residual rows: a 64×96 sprite, going round at 10 pixels a tick. */
function trailMegabytes() {
  const [box, surface] = [new BitmapData(64, 96), new ResidualSurface({ count: 255 })];
  let most = 0;
  for (let tick = 0; tick < 600; tick++) {
    surface.step();
    surface.stamp(
      box,
      new Matrix(1, 0, 0, 1, 480 * Math.cos(tick / 48), 480 * Math.sin(tick / 48)),
    );
    most = Math.max(most, surface.byteLength);
  }
  return (most / 1e6).toFixed(2);
}

const [small, sprite] = [new BitmapData(48, 36, false), BitmapData.fromPixels(blob(16, 12))];
const [classic, arcade] = [new Crt({ preset: 'classic' }), new Crt()];
const morph = new Morph(blob(16, 12), blob(12, 16), { preset: 'classic' });
const [trail, surface, pose] = [new Afterimage(), new ResidualSurface(), new Matrix()];
const placed = (i) => {
  pose.tx = (i % 60) * 0.7;
  return pose;
};
const FRAME_CALLS = {
  '`draw`': (i) => small.draw(sprite, placed(i), null, null, null, true),
  '`drawCrt`, `classic`': (i) => blitfx.drawCrt(small, sprite, classic, i / 60),
  '`drawCrt`, `arcade`': (i) => blitfx.drawCrt(small, sprite, arcade, i / 60),
  '`drawMorph`': (i) => blitfx.drawMorph(small, morph, (i % 100) / 100),
  '`record` and `drawAfterimage`': (i) => {
    trail.record(i / 60, sprite, placed(i));
    blitfx.drawAfterimage(small, trail, i / 60);
  },
  '`step`, `stamp` and `drawResidual`': (i) => {
    surface.step();
    surface.stamp(sprite, placed(i));
    blitfx.drawResidual(small, surface);
  },
};

console.log(`| Import, unbundled | ${(imported - started).toFixed(0)} ms |`);
console.log(
  `| From there to a first \`arcade\` frame of 640×360 | ${(drawn - imported).toFixed(0)} ms |`,
);
console.log(`| Memory held by a morph, once drawn | ${bytesPerParticle()} bytes a particle |`);
console.log(`| Memory held by 255 ghosts on a residual surface | ${trailMegabytes()} MB |`);
for (const [name, frame] of Object.entries(FRAME_CALLS)) {
  console.log(`| Garbage: ${name} | ${garbagePerFrame(frame)} bytes a frame |`);
}
