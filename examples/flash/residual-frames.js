// Residual frames as they were done in Flash: each frame, fade a transparent bitmap by an alpha
// offset and draw the character on it. The bitmap travels with the character and scrolls against
// its motion, so the ghosts stay where they were left in the world.
import { BitmapData, ColorTransform, Matrix, Point } from 'blitfx';
import { Container, Shape, Sprite } from 'blitfx/stage';

/** Shows a character with its ghosts. A `Sprite` is what Flash calls a `Bitmap`. */
export class Trail extends Container {
  /** `speed` is the furthest that the character moves in a frame. */
  constructor(character, ghosts, speed) {
    super();
    const { width, height } = character.getBounds();
    const padding = ghosts * speed;
    this.character = character;
    this.bitmapData = new BitmapData(width + 2 * padding, height + 2 * padding, true, 0);
    this.fade = new ColorTransform(1, 1, 1, 1, 0, 0, 0, -Math.round(256 / (ghosts + 1)));
    this.toCenter = new Matrix(1, 0, 0, 1, padding, padding);
    this.add(new Sprite(this.bitmapData, { x: -padding, y: -padding }));
  }

  moveTo(x, y) {
    const { bitmapData } = this;
    bitmapData.scroll(this.x - x, this.y - y);
    bitmapData.colorTransform(bitmapData.rect, this.fade);
    bitmapData.draw(this.character, this.toCenter);
    this.x = x;
    this.y = y;
  }
}

function makeBuildings() {
  const buildings = new Shape();
  for (let x = 0; x < 480; x += 48) {
    const height = 50 + ((x * 7) % 130);
    buildings.graphics.beginFill(0x232946);
    buildings.graphics.drawRect(x, 270 - height, 42, height);
    buildings.graphics.endFill();
  }
  return buildings;
}

/** A grey box runs a figure of eight, with 8 ghosts. */
export default class ResidualFrames {
  screen = new BitmapData(480, 270, false);
  world = new Container();
  frame = 0;

  constructor() {
    const box = new Shape();
    box.graphics.beginFill(0xb0b0b0);
    box.graphics.drawRect(0, 0, 64, 96);
    box.graphics.endFill();

    this.world.add(makeBuildings());
    this.player = this.world.add(new Trail(box, 8, 14));
  }

  onEnterFrame() {
    const angle = (2 * Math.PI * this.frame++) / 90;
    const next = new Point(208 + 190 * Math.sin(angle), 87 + 70 * Math.sin(2 * angle));
    this.player.moveTo(Math.round(next.x), Math.round(next.y));

    this.screen.fillRect(this.screen.rect, 0x14182a);
    this.screen.draw(this.world);
  }
}
