import { BitmapData } from 'blitfx';
import { type AfterimageTrail, addAfterimage, type Container, Sprite } from 'blitfx/stage';
import { FOX_SIZE, foxRunning, foxStanding, LEAP_FRAME } from '../art/fox.js';
import { lazy } from '../art/paint.js';

const RUN_SPEED = 125;
const DASH_SPEED = 470;
const DASH_SECONDS = 0.32;
const JUMP_SPEED = 235;
const GRAVITY = 640;

const frames = lazy(() => {
  const running = foxRunning().map((pixels) => BitmapData.fromPixels(pixels));
  const standing = foxStanding().map((pixels) => BitmapData.fromPixels(pixels));
  return { running, standing, leaping: [running[LEAP_FRAME]] };
});

/** The player's fox, which can run, double-jump, and dash on the ground or in the air. */
export class Runner {
  readonly sprite: Sprite;
  readonly #ground: number;
  readonly #trail: AfterimageTrail;
  #velocityX = 0;
  #upwardVelocity = 0;
  #jumpsUsed = 0;
  #dashSecondsLeft = 0;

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
    if (this.#jumpsUsed++ < 2) this.#upwardVelocity = JUMP_SPEED;
  }

  dash(): void {
    this.#dashSecondsLeft = DASH_SECONDS;
  }

  /** Advances the fox by `step` seconds. `direction` is -1 for left, 1 for right, or 0. */
  move(direction: number, step: number): void {
    const { sprite } = this;
    const isDashing = this.#dashSecondsLeft > 0;
    this.#dashSecondsLeft -= step;
    sprite.scaleX = direction || sprite.scaleX;
    this.#velocityX += (direction * RUN_SPEED - this.#velocityX) * 9 * step;
    this.#upwardVelocity -= GRAVITY * step;
    if (isDashing) [this.#velocityX, this.#upwardVelocity] = [DASH_SPEED * sprite.scaleX, 0];
    sprite.x += this.#velocityX * step;
    sprite.y = Math.min(this.#ground, sprite.y - this.#upwardVelocity * step);
    const isGrounded = sprite.y === this.#ground;
    if (isGrounded) [this.#jumpsUsed, this.#upwardVelocity] = [0, 0];
    const isMoving = Math.abs(this.#velocityX) > 20;
    const { leaping, running, standing } = frames();
    sprite.play(isDashing || !isGrounded ? leaping : isMoving ? running : standing);
    this.#trail.emitting = isMoving || !isGrounded;
  }
}
