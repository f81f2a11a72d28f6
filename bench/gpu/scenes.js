// Each scene fills an app's stage, and returns a function that moves it to a progress from 0 to 1.
import { Morph } from 'blitfx';
import { addCrt, MorphView } from 'blitfx/pixi8';
import { Particle, ParticleContainer, Sprite, Texture } from 'pixi.js';
import { AdvancedBloomFilter, CRTFilter, RGBSplitFilter } from 'pixi-filters';

function picture(width, height, shift) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < data.length; at++) data[at] = at % 4 === 3 ? 255 : (at * shift) % 251;
  return new ImageData(data, width, height);
}

function addBackdrop(app) {
  const { width, height } = app.screen;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d').putImageData(picture(width, height, 7), 0, 0);
  app.stage.addChild(new Sprite(Texture.from(canvas)));
}

export const SCENES = {
  MorphView(app, side) {
    const morph = new Morph(picture(side, side, 7), picture(side, side, 13), {
      preset: 'classic',
      scatter: side / 8,
    });
    if (morph.count !== side * side) throw new Error(`The morph has ${morph.count} particles.`);
    const view = app.stage.addChild(new MorphView(app, morph, { respectReducedMotion: false }));
    return (progress) => view.seek(progress);
  },

  /** It is given less to do than the morph: one multiply and add an axis, and no change of colour. */
  ParticleContainer(app, side) {
    const count = side * side;
    const particles = Array.from(
      { length: count },
      (_, i) => new Particle({ texture: Texture.WHITE, tint: i & 0xffffff }),
    );
    const starts = Float32Array.from({ length: 2 * count }, (_, i) =>
      i % 2 ? Math.floor(i / 2 / side) : (i / 2) % side,
    );
    const throws = starts.map((_, i) => (Math.sin(i) * side) / 8);
    app.stage
      .addChild(new ParticleContainer({ particles, dynamicProperties: { position: true } }))
      .update();
    return (progress) => {
      const reach = 4 * progress * (1 - progress);
      for (let i = 0; i < count; i++) {
        particles[i].x = starts[2 * i] + throws[2 * i] * reach;
        particles[i].y = starts[2 * i + 1] + throws[2 * i + 1] * reach;
      }
    };
  },

  'no filter'(app) {
    addBackdrop(app);
    return () => {};
  },

  'CrtFilter, arcade'(app) {
    addBackdrop(app);
    const filter = addCrt(app, { preset: 'arcade', respectReducedMotion: false });
    return (progress) => {
      filter.time = progress;
    };
  },

  'CRTFilter + RGBSplitFilter'(app) {
    addBackdrop(app);
    const filter = new CRTFilter();
    app.stage.filters = [new RGBSplitFilter(), filter];
    return (progress) => {
      filter.time = progress;
    };
  },

  'CRTFilter + RGBSplitFilter + AdvancedBloomFilter'(app) {
    const seek = SCENES['CRTFilter + RGBSplitFilter'](app);
    app.stage.filters = [...app.stage.filters, new AdvancedBloomFilter()];
    return seek;
  },
};
