// The example's textures, painted on canvases.
import Phaser from 'phaser';

const HORIZON = 400;

function paint(scene, key, width, height, draw) {
  const texture = scene.textures.createCanvas(key, width, height);
  draw(texture.context);
  texture.refresh();
}

function fade(context, top, bottom, colors) {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  for (const [index, color] of colors.entries())
    gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

function fill(context, style, path) {
  context.fillStyle = style;
  context.fill(new Path2D(path));
}

function sky(context) {
  const random = new Phaser.Math.RandomDataGenerator(['stars']);
  fill(
    context,
    fade(context, 0, HORIZON, ['#07061c', '#120d38', '#2c1458', '#8a2572']),
    'M0 0h960v540H0z',
  );
  for (let star = 0; star < 160; star++) {
    const y = random.between(0, 330);
    fill(
      context,
      `rgb(255 255 255 / ${random.frac() * (1 - y / 380)})`,
      `M${random.between(0, 960)} ${y}h2v2h-2z`,
    );
  }
  for (const [color, height] of [
    ['#3a1763', 90],
    ['#1b0f3d', 50],
  ]) {
    const peaks = Array.from(
      { length: 21 },
      (_, i) => `L${i * 48} ${HORIZON - random.frac() * height * (0.2 + Math.abs(i - 10) / 8)}`,
    );
    fill(context, color, `M0 ${HORIZON}${peaks.join('')}V${HORIZON}z`);
  }
}

function floor(context) {
  fill(context, fade(context, HORIZON, 540, ['#2a0f4a', '#090618']), `M0 ${HORIZON}h960v140H0z`);
  const rows = Array.from({ length: 8 }, (_, i) => `M0 ${HORIZON + 2.6 * i * i}h960`);
  const columns = Array.from(
    { length: 41 },
    (_, i) => `M${i * 24} ${HORIZON}L${480 + (i - 20) * 130} 540`,
  );
  context.strokeStyle = fade(context, HORIZON, 540, ['#ff5fa2', '#5a2ea8']);
  context.lineWidth = 1.5;
  context.stroke(new Path2D([...rows, ...columns].join('')));
}

function ship(context) {
  fill(context, '#ff4f8b', 'M6 0h12l20 18H16zM10 40h12l18-14H20z');
  fill(context, '#4fe0ff', 'M38 16q10-12 26 2z');
  fill(context, fade(context, 14, 30, ['#ffffff', '#f4f6ff', '#7f88c0']), 'M8 15h44l32 9-30 6H8z');
  fill(context, '#ffc24a', 'M8 17l-8 5 8 6z');
}

function mine(context) {
  const spikes = Array.from({ length: 16 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / 8, i % 2 ? 21 : 34];
    return `${34 + reach * Math.cos(angle)} ${34 + reach * Math.sin(angle)}`;
  });
  fill(context, '#c8c8c8', `M${spikes.join('L')}z`);
  fill(context, '#ffffff', 'M15 34a19 19 0 1 0 38 0a19 19 0 1 0-38 0');
  fill(context, '#303030', 'M26 34a8 8 0 1 0 16 0a8 8 0 1 0-16 0');
}

/** Adds the textures backdrop, ship, mine and spark. */
export function paintArt(scene) {
  paint(scene, 'backdrop', 960, 540, (context) => {
    sky(context);
    floor(context);
  });
  paint(scene, 'ship', 84, 40, ship);
  paint(scene, 'mine', 68, 68, mine);
  paint(scene, 'spark', 12, 12, (context) =>
    fill(context, '#ffffff', 'M0 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0'),
  );
}
