import { addAfterimage, addCrt, addMorph, addResidual } from 'blitfx/phaser4';
import Phaser from 'phaser';
import { paintArt } from './art.js';

const SPEED = 520;
const SPARK_COLORS = [0xffe9a0, 0x8ff4ff, 0xffb0d8];

class Flight extends Phaser.Scene {
  score = 0;
  seconds = 0;

  preload() {
    // Vite would inline these as data URLs of a kind that Phaser's loader cannot read.
    this.load.svg('bolt', new URL('../common/bolt.svg?no-inline', import.meta.url).href);
    this.load.svg('planet', new URL('../common/planet.svg?no-inline', import.meta.url).href);
  }

  create() {
    paintArt(this);
    this.add.image(480, 270, 'backdrop');
    this.sparks = SPARK_COLORS.map((color) => this.add.image(0, 0, 'spark').setTint(color));
    this.emblem = addMorph(this, 600, 220, 'bolt', 'planet', { particleSize: 2, shape: 'swirl' });
    this.ship = this.physics.add.sprite(120, 220, 'ship').setCollideWorldBounds().setDrag(900);

    addResidual(this.sparks, { count: 50, fadeTo: 0xff2f7a, blendMode: 'add' });
    this.trail = addAfterimage(this.ship, {
      count: 10,
      spacing: 26,
      silhouette: true,
      ramp: [0x4fe0ff, 0x7a5cff, 0xff4f8b],
    });
    this.crt = addCrt(this.cameras.main);

    // The score has a camera of its own, so the CRT leaves it sharp.
    this.cameras.add().ignore(this.children.list);
    this.label = this.add.text(44, 32, 'HITS 0', { font: 'bold 24px monospace' });
    this.cameras.main.ignore(this.label);

    this.keys = this.input.keyboard.createCursorKeys();
    this.input.keyboard.on('keydown-C', () => {
      this.tweens.killTweensOf(this.crt);
      this.tweens.add({
        targets: this.crt,
        intensity: this.crt.intensity > 0.5 ? 0 : 1,
        duration: 300,
      });
    });
  }

  update(_time, milliseconds) {
    this.seconds += milliseconds / 1000;
    this.steer();
    for (const [index, spark] of this.sparks.entries()) {
      const angle = this.seconds * 1.5 + (index * Math.PI * 2) / 3;
      spark.setPosition(600 + 230 * Math.cos(angle), 220 + 150 * Math.sin(angle + 0.4));
    }
    const { emblem, ship } = this;
    emblem.pointer = emblem.playing ? ship : null;
    if (!emblem.playing && Phaser.Math.Distance.BetweenPoints(ship, emblem) < 130) {
      emblem.play(1 - emblem.progress);
      this.label.setText(`HITS ${++this.score}`);
    }
  }

  steer() {
    const { ship, keys } = this;
    const x = keys.right.isDown - keys.left.isDown;
    const y = keys.down.isDown - keys.up.isDown;
    if (x) ship.setVelocityX(x * SPEED).setFlipX(x < 0);
    if (y) ship.setVelocityY(y * SPEED * 0.7);
    ship.rotation = (ship.body.velocity.y / SPEED) * (ship.flipX ? -0.5 : 0.5);
  }
}

export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  canvas: document.querySelector('canvas'),
  width: 960,
  height: 540,
  physics: { default: 'arcade' },
  scene: Flight,
});
