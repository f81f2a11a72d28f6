// The first demo of residual frames. Each frame fades a screen-sized trail by an alpha offset, and
// then draws one more line on it.
import { BitmapData, ColorTransform, Point } from 'blitfx';
import { Shape } from 'blitfx/stage';

const GHOSTS = 12;

export default class ResidualLines {
  screen = new BitmapData(480, 270, false);
  trail = new BitmapData(480, 270, true, 0);
  fade = new ColorTransform(1, 1, 1, 1, 0, 0, 0, -Math.round(256 / (GHOSTS + 1)));
  line = new Shape();
  end = new Point(240, 135);

  onEnterFrame() {
    const { screen, trail, line, end } = this;
    line.graphics.clear();
    line.graphics.lineStyle(10, 0xffffff);
    line.graphics.moveTo(end.x, end.y);
    end.setTo(Math.random() * trail.width, Math.random() * trail.height);
    line.graphics.lineTo(end.x, end.y);

    trail.colorTransform(trail.rect, this.fade);
    trail.draw(line);

    screen.fillRect(screen.rect, 0x14182a);
    screen.draw(trail);
  }
}
