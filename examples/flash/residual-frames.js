// Residual frames as they were done in Flash: each frame, fade a transparent bitmap by an alpha
// offset and draw the character on it. The bitmap travels with the character and scrolls against
// its motion, so the ghosts stay where they were left in the world.
import { BitmapData, ColorTransform, Matrix, Point } from 'blitfx';

export class Trail {
  /** `speed` is the furthest that the sprite moves in a frame. */
  constructor(sprite, ghosts, speed) {
    this.sprite = sprite;
    this.padding = ghosts * speed;
    const [width, height] = [sprite.width, sprite.height].map((side) => side + 2 * this.padding);
    this.bitmap = new BitmapData(width, height, true, 0);
    this.fade = new ColorTransform(1, 1, 1, 1, 0, 0, 0, -Math.round(256 / (ghosts + 1)));
    this.position = new Point();
  }

  moveTo(x, y) {
    const { bitmap, padding, position } = this;
    bitmap.scroll(position.x - x, position.y - y);
    bitmap.colorTransform(bitmap.rect, this.fade);
    bitmap.draw(this.sprite, new Matrix(1, 0, 0, 1, padding, padding));
    position.setTo(x, y);
  }

  drawOn(screen) {
    const corner = this.position.subtract(new Point(this.padding, this.padding));
    screen.copyPixels(this.bitmap, this.bitmap.rect, corner, null, null, true);
  }
}

/** A grey box that runs a figure of eight, with 8 ghosts. */
export function* frames() {
  const screen = new BitmapData(480, 270, false);
  const trail = new Trail(new BitmapData(64, 96, true, 0xffb0b0b0), 8, 14);
  for (let frame = -8; frame < 90; frame++) {
    const angle = (2 * Math.PI * frame) / 90;
    trail.moveTo(
      Math.round(208 + 190 * Math.sin(angle)),
      Math.round(87 + 70 * Math.sin(2 * angle)),
    );
    screen.fillRect(screen.rect, 0x14182a);
    trail.drawOn(screen);
    if (frame >= 0) yield screen;
  }
}
