// Scenes for the determinism and memory tests. They are given the library, so that Node and a page
// run the very same code. Each returns a function that draws a frame by its number.

function picture({ BitmapData }, width, height, salt) {
  const bitmap = new BitmapData(width, height, true, 0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width - y / 2; x++) {
      const alpha = Math.min(255, 60 + x * 20);
      bitmap.setPixel32(x, y, (alpha << 24) | (((x * 0x090301 + y * 0x020b07) * salt) & 0xffffff));
    }
  }
  return bitmap;
}

/** A pose that turns and travels, made without the engine's own trigonometry. */
function pose({ Matrix }, frame) {
  const t = (frame % 60) / 60;
  const [cos, sin] = [(1 - t * t) / (1 + t * t), (2 * t) / (1 + t * t)];
  return new Matrix(cos, sin, -sin, cos, 20 + t * 60, 10 + t * 17);
}

/** Calls `draw` on a cleared target, and returns that. */
function onTarget({ BitmapData }, draw) {
  const target = new BitmapData(96, 64);
  return (frame) => {
    target.fillRect(target.rect, 0);
    draw(target, frame);
    return target;
  };
}

function crtScenes(fx) {
  const scene = (preset) => () => {
    const [crt, source] = [new fx.Crt({ preset, seed: 9 }), picture(fx, 40, 26, 1)];
    return onTarget(fx, (target, frame) => fx.drawCrt(target, source, crt, frame * 0.137));
  };
  return fx.optionSpecs.crt.preset.choices.map((preset) => [`crt ${preset}`, scene(preset)]);
}

function morphScenes(fx) {
  const variants = [
    ...['shape', 'sweep', 'easing', 'pairing'].flatMap((name) =>
      fx.optionSpecs.morph[name].choices.map((choice) => [name, choice]),
    ),
    ['particleSize', 3],
  ];
  const scene = (options) => () => {
    const [from, to] = [picture(fx, 30, 20, 1), picture(fx, 22, 31, 5)].map((each) =>
      each.toPixels(),
    );
    const morph = new fx.Morph(from, to, { seed: 9, fromAt: { x: 30, y: 20 }, ...options });
    morph.pointer = { x: 40, y: 25 };
    return onTarget(fx, (target, frame) => fx.drawMorph(target, morph, (frame % 30) / 29));
  };
  return variants.map(([name, value]) => [`morph ${name} ${value}`, scene({ [name]: value })]);
}

function afterimage(fx) {
  const options = {
    interval: 0.023,
    falloff: 1.7,
    endScale: 0.4,
    ramp: [0xff8000, 0x0080ff],
    smoothing: true,
  };
  const [trail, sprite] = [new fx.Afterimage(options), picture(fx, 14, 12, 3)];
  return onTarget(fx, (target, frame) => {
    trail.record(frame / 60, sprite, pose(fx, frame));
    fx.drawAfterimage(target, trail, frame / 60);
  });
}

function residual(fx, options) {
  const [surface, sprite] = [new fx.ResidualSurface(options), picture(fx, 14, 12, 3)];
  const view = new fx.Matrix(1.1, 0.1, -0.1, 1.1, -3, 0);
  return onTarget(fx, (target, frame) => {
    surface.step();
    surface.stamp(sprite, pose(fx, frame));
    fx.drawResidual(target, surface, view);
  });
}

function haze(fx) {
  return onTarget(fx, (target, frame) => {
    const layer = fx.makeHaze({ width: 96, height: 64, scale: 30, seed: frame });
    target.draw(layer);
    layer.dispose();
  });
}

/** Every part of the stage at once, in a loop of 60 ticks. */
export function busyStage(fx, frames = [picture(fx, 14, 12, 3), picture(fx, 12, 14, 7)]) {
  const stage = new fx.Stage({ width: 160, height: 64, background: 0x102030 });
  const sky = stage.addLayer('sky', { parallax: 0.3, alpha: 0.8, blendMode: 'screen' });
  sky
    .add(new fx.Shape())
    .beginBitmapFill(frames[0], pose(fx, 20), true, true)
    .drawCircle(40, 30, 28);
  const players = stage.addLayer('players', { alpha: 0.9 });
  const hero = players.add(new fx.Sprite(frames, { y: 20, pivotX: 6, smoothing: true }));
  const line = players.add(new fx.Shape());
  const logo = stage.add(new fx.Sprite(frames[0], { x: 30, y: 40 }));
  const transition = fx.addMorph(logo, new fx.Sprite(frames[1], { x: 50, y: 30 }));
  fx.addAfterimage(hero, { count: 5 });
  fx.addResidual(line, { count: 12 });
  stage.camera.viewport = { x: 0, y: 0, width: 80, height: 64 };
  fx.addCrt(stage.addCamera({ viewport: { x: 80, y: 0, width: 80, height: 64 }, zoom: 1.3 }));
  stage.onTick(() => {
    const beat = stage.ticks % 60;
    hero.x = beat;
    hero.rotation = beat / 7;
    line
      .clear()
      .lineStyle(3, 0xffc040, 0.7)
      .moveTo(beat, 60)
      .curveTo(90, 30, 70 - beat, 3);
    stage.camera.scrollX = beat / 4;
    transition.seek(beat / 60);
  });
  return stage;
}

function staged(fx) {
  const stage = busyStage(fx);
  return () => {
    stage.advance();
    return stage.render();
  };
}

/** Each scene's maker, by name. */
export function scenesOf(fx) {
  return Object.fromEntries([
    ...crtScenes(fx),
    ...morphScenes(fx),
    ['afterimage', () => afterimage(fx)],
    ['residual', () => residual(fx, { count: 11, fadeTo: 0x4000ff, smoothing: true })],
    ['fog', () => residual(fx, { fog: true, count: 40 })],
    ['haze', () => haze(fx)],
    ['stage', () => staged(fx)],
  ]);
}

/** The SHA-256 of each of every scene's first 30 frames. */
export async function fingerprints(fx) {
  const prints = {};
  for (const [name, make] of Object.entries(scenesOf(fx))) {
    const draw = make();
    prints[name] = [];
    for (let frame = 0; frame < 30; frame++) {
      const digest = await crypto.subtle.digest('SHA-256', draw(frame).toPixels().data);
      prints[name].push(new Uint32Array(digest).join());
    }
  }
  return prints;
}
