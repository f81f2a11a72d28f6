import {
  addAfterimage,
  addCrt,
  addMorph,
  addResidual,
  assemble,
  dissolve,
  morphScene,
} from 'blitfx/phaser4';
import Phaser from 'phaser';
import { paintArt } from './art.js';

const SPEED = 360;
const DASH_SPEED = 1100;
const DASH_SECONDS = 0.25;
const START = { x: 120, y: 400 };
const SPARK_COLORS = [0xffe9a0, 0x8ff4ff, 0xffb0d8];
const MINE_COLORS = [0xff5040, 0xffb030, 0x70f070];

/** It is on the game, so it outlasts each scene. */
export let crt;

class Title extends Phaser.Scene {
  preload() {
    // Vite would inline these as data URLs of a kind that Phaser's loader cannot read.
    this.load.svg('bolt', new URL('../common/bolt.svg?no-inline', import.meta.url).href);
    this.load.svg('planet', new URL('../common/planet.svg?no-inline', import.meta.url).href);
  }

  create({ heading = 'MINEFIELD' }) {
    if (!crt) {
      paintArt(this);
      crt = addCrt(this.game, { except: ['Hud'] });
      this.scene.launch('Hud');
    }
    this.add.image(480, 190, 'planet');
    this.add
      .text(480, 370, heading, { font: 'bold 84px monospace', color: '#ffd84a' })
      .setOrigin(0.5);
    const start = () => morphScene(this, 'Flight');
    // In a corner, where the tube's curve moves it furthest.
    const button = this.add.text(900, 500, 'START', {
      font: 'bold 30px monospace',
      color: '#4fe0ff',
    });
    button.setOrigin(1).setInteractive({ useHandCursor: true }).on('pointerdown', start);
    this.input.keyboard.once('keydown-ENTER', start);
  }
}

class Flight extends Phaser.Scene {
  create() {
    Object.assign(this, { seconds: 0, dashEnds: -1 });
    this.registry.set('shields', 2);
    this.add.image(480, 270, 'backdrop');
    this.sparks = SPARK_COLORS.map((color) => this.add.image(0, 0, 'spark').setTint(color));
    this.emblem = addMorph(this, 600, 180, 'bolt', 'planet', { particleSize: 2, shape: 'swirl' });
    this.mines = this.physics.add.group();
    for (const [i, color] of MINE_COLORS.entries())
      this.mines.create(340 + 240 * i, 400, 'mine').setTint(color);
    this.ship = this.physics.add
      .sprite(START.x, START.y, 'ship')
      .setCollideWorldBounds()
      .setDrag(2400);
    this.physics.add.overlap(this.ship, this.mines, (_ship, mine) => this.touch(mine));

    addResidual(this.sparks, { count: 50, fadeTo: 0xff2f7a, blendMode: 'add' });
    const ramp = [0x4fe0ff, 0x7a5cff, 0xff4f8b];
    this.trail = addAfterimage(this.ship, { emitting: false, spacing: 36, silhouette: true, ramp });

    this.keys = this.input.keyboard.createCursorKeys();
    this.input.keyboard.on('keydown-SPACE', () => {
      this.dashEnds = this.seconds + DASH_SECONDS;
      this.trail.emitFor(DASH_SECONDS);
    });
  }

  get isDashing() {
    return this.seconds <= this.dashEnds;
  }

  update(_time, milliseconds) {
    this.seconds += milliseconds / 1000;
    if (this.ship.visible) this.steer();
    for (const [index, spark] of this.sparks.entries()) {
      const angle = this.seconds * 1.5 + (index * Math.PI * 2) / 3;
      spark.setPosition(600 + 230 * Math.cos(angle), 180 + 120 * Math.sin(angle + 0.4));
    }
    const { emblem, ship } = this;
    emblem.pointer = emblem.playing ? ship : null;
    if (!emblem.playing && Phaser.Math.Distance.BetweenPoints(ship, emblem) < 130) {
      emblem.play(1 - emblem.progress);
    }
  }

  steer() {
    const { ship, keys } = this;
    const x = keys.right.isDown - keys.left.isDown;
    const y = keys.down.isDown - keys.up.isDown;
    if (x) ship.setFlipX(x < 0);
    ship.setVelocityX(this.isDashing ? DASH_SPEED * (ship.flipX ? -1 : 1) : x * SPEED);
    if (y) ship.setVelocityY(y * SPEED);
    ship.rotation = (ship.body.velocity.y / SPEED) * (ship.flipX ? -0.4 : 0.4);
  }

  touch(mine) {
    if (!this.ship.visible) return;
    if (this.isDashing) this.destroyMine(mine);
    else this.takeHit(Math.sign(this.ship.x - mine.x) || 1);
  }

  async destroyMine(mine) {
    const dust = dissolve(mine);
    mine.destroy();
    if (this.mines.getLength() === 0 && (await dust))
      morphScene(this, 'Title', { data: { heading: 'ALL CLEAR' } });
  }

  async takeHit(away) {
    const { ship, registry } = this;
    crt.burst();
    ship.setVelocity(0).x += 110 * away;
    if (registry.inc('shields', -1).get('shields') > 0) return;
    if (!(await dissolve(ship, { preset: 'embers' }))) return;
    registry.set('shields', 2);
    assemble(ship.setPosition(START.x, START.y));
  }
}

/** The CRT leaves this scene sharp. */
class Hud extends Phaser.Scene {
  create() {
    const label = this.add.text(44, 32, '', { font: 'bold 24px monospace' });
    this.events.on('update', () => {
      const shields = this.registry.get('shields');
      label.setText(this.scene.isActive('Flight') ? `SHIELDS ${shields}` : '');
    });
    this.input.keyboard.on('keydown-C', () => {
      this.tweens.killTweensOf(crt);
      this.tweens.add({ targets: crt, intensity: crt.intensity > 0.5 ? 0 : 1, duration: 300 });
    });
  }
}

export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  canvas: document.querySelector('canvas'),
  width: 960,
  height: 540,
  backgroundColor: 0x0c0a24,
  physics: { default: 'arcade' },
  scene: [new Title('Title'), new Flight('Flight'), new Hud('Hud')],
});
