import { BitmapData } from 'blitfx';
import { type AfterimageTrail, addAfterimage, type Container, Sprite } from 'blitfx/stage';
import { FOX_SIZE, foxRunning, foxStanding, LEAP } from '../art/fox.js';
import { once } from '../art/paint.js';

const RUN_SPEED = 125;
const DASH_SPEED = 470;
const DASH_SECONDS = 0.32;
const JUMP_SPEED = 235;
const GRAVITY = 640;

const frames = once(() => {
  const running = foxRunning().map((pixels) => BitmapData.fromPixels(pixels));
  const standing = foxStanding().map((pixels) => BitmapData.fromPixels(pixels));
  return { running, standing, leaping: [running[LEAP]] };
});

/** The fox: it runs, jumps twice, and dashes on the ground or in the air. */
export class Runner {
  readonly sprite: Sprite;
  readonly #ground: number;
  readonly #trail: AfterimageTrail;
  #speed = 0;
  #rise = 0;
  #jumps = 0;
  #dashLeft = 0;

  constructor(layer: Container, ground: number) {
    this.#ground = ground;
    const feet = { y: ground, pivotX: 33, pivotY: FOX_SIZE.height - 1 };
    this.sprite = layer.add(new Sprite(frames().running, { ...feet, fps: 17 }));
    this.#trail = addAfterimage(this.sprite, {
      count: 6,
      interval: 0.085,
      alpha: 0.95,
      falloff: 0.7,
      ramp: [0x9ffcff, 0x2cc8ff, 0x6a5cff, 0xff3ca6],
      silhouette: true,
    });
  }

  jump(): void {
    if (this.#jumps++ < 2) this.#rise = JUMP_SPEED;
  }

  dash(): void {
    this.#dashLeft = DASH_SECONDS;
  }

  /** `direction` is -1, 0 or 1. */
  move(direction: number, step: number): void {
    const { sprite } = this;
    const isDashing = this.#dashLeft > 0;
    this.#dashLeft -= step;
    sprite.scaleX = direction || sprite.scaleX;
    this.#speed += (direction * RUN_SPEED - this.#speed) * 9 * step;
    this.#rise -= GRAVITY * step;
    if (isDashing) [this.#speed, this.#rise] = [DASH_SPEED * sprite.scaleX, 0];
    sprite.x += this.#speed * step;
    sprite.y = Math.min(this.#ground, sprite.y - this.#rise * step);
    const isGrounded = sprite.y === this.#ground;
    if (isGrounded) [this.#jumps, this.#rise] = [0, 0];
    const isMoving = Math.abs(this.#speed) > 20;
    const { leaping, running, standing } = frames();
    sprite.play(isDashing || !isGrounded ? leaping : isMoving ? running : standing);
    this.#trail.emitting = isMoving || !isGrounded;
  }
}
