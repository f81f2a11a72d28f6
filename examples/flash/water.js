// Rain on a pool. Filters solve the wave equation on a half-size bitmap, whose red channel is the
// water's height now and whose green channel is its height one frame ago, with 128 as the rest
// level. The water's slopes then displace and light the picture of the pool's floor.
import {
  BevelFilter,
  BitmapData,
  BitmapDataChannel,
  BlendMode,
  ColorMatrixFilter,
  ConvolutionFilter,
  DisplacementMapFilter,
  DisplacementMapFilterMode,
  DropShadowFilter,
  Matrix,
  Point,
} from 'blitfx';
import { Container, GradientType, Shape } from 'blitfx/stage';

const ORIGIN = new Point();
const DOUBLE_SIZE = new Matrix(2, 0, 0, 2);
const { RED, GREEN, BLUE } = BitmapDataChannel;
const DAMPING = 0.97;

/** Gives twice the mean of a pixel's neighbours, measured from the rest level. */
const NEIGHBORS = new ConvolutionFilter(3, 3, [1, 2, 1, 2, 0, 2, 1, 2, 1], 6, -127.6);
/** The next height is red (the neighbours) minus green (the old height). Blue moves to green. */
const STEP = new ColorMatrixFilter(
  [
    [DAMPING, -DAMPING, 0, 0, 128],
    [0, 0, 1, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 1, 0],
  ].flat(),
);
const SLOPE_X = new ConvolutionFilter(3, 3, [-1, 0, 1, -2, 0, 2, -1, 0, 1], 2, 128);
const SLOPE_Y = new ConvolutionFilter(3, 3, [-1, -2, -1, 0, 0, 0, 1, 2, 1], 2, 128);
/** Turns the two slopes into a grey that is brighter where the water faces the top left. */
const LIGHT = new ColorMatrixFilter([...Array(3).fill([0.4, 0.6, 0, 0, 0]).flat(), 0, 0, 0, 1, 0]);

function makeFloor() {
  const floor = new Container();
  const tiles = floor.add(new Shape());
  const box = new Matrix();
  box.createGradientBox(640, 480, 0, -120, -140);
  tiles.graphics.beginGradientFill(
    GradientType.RADIAL,
    [0x5fdbe0, 0x0d5c96],
    [1, 1],
    [0, 255],
    box,
  );
  for (let y = 0; y < 270; y += 45) {
    for (let x = -7; x < 480; x += 45) tiles.graphics.drawRoundRect(x + 1, y + 1, 43, 43, 10);
  }
  tiles.filters = [new BevelFilter(2, 45, 0xffffff, 0.4, 0x002040, 0.4, 3, 3)];

  const coins = floor.add(new Shape());
  coins.graphics.beginFill(0xf2c14e);
  coins.graphics.drawCircle(130, 170, 20).drawCircle(330, 85, 20).drawCircle(372, 112, 15);
  coins.filters = [
    new BevelFilter(2, 45, 0xffffff, 0.9, 0x603000, 0.8),
    new DropShadowFilter(5, 45, 0x001830, 0.6, 6, 6, 1, 2),
  ];

  const picture = new BitmapData(480, 270, false, 0x0b3f66);
  picture.draw(floor);
  return picture;
}

export default class Water {
  screen = new BitmapData(480, 270, false);
  floor = makeFloor();
  waves = new BitmapData(240, 135, false, 0x808000);
  work = new BitmapData(240, 135, false);
  slopes = new BitmapData(240, 135, false);
  map = new BitmapData(480, 270, false);
  refraction = new DisplacementMapFilter(
    this.map,
    ORIGIN,
    RED,
    GREEN,
    32,
    32,
    DisplacementMapFilterMode.CLAMP,
  );
  drop = new Shape();
  frame = 0;

  constructor() {
    const box = new Matrix();
    box.createGradientBox(12, 12, 0, -6, -6);
    this.drop.graphics.beginGradientFill(GradientType.RADIAL, [0, 0], [1, 0], [60, 255], box);
    this.drop.graphics.drawCircle(0, 0, 6);
  }

  onEnterFrame() {
    const { screen, waves, work, slopes, map } = this;
    const { rect } = waves;
    if (this.frame++ % 9 === 0)
      waves.draw(this.drop, new Matrix(1, 0, 0, 1, Math.random() * 240, Math.random() * 135));

    work.applyFilter(waves, rect, ORIGIN, NEIGHBORS);
    work.copyChannel(waves, rect, ORIGIN, GREEN, GREEN);
    work.copyChannel(waves, rect, ORIGIN, RED, BLUE);
    waves.applyFilter(work, rect, ORIGIN, STEP);

    slopes.applyFilter(waves, rect, ORIGIN, SLOPE_X);
    work.applyFilter(waves, rect, ORIGIN, SLOPE_Y);
    slopes.copyChannel(work, rect, ORIGIN, RED, GREEN);
    map.draw(slopes, DOUBLE_SIZE, null, null, null, true);
    screen.applyFilter(this.floor, screen.rect, ORIGIN, this.refraction);

    work.applyFilter(slopes, rect, ORIGIN, LIGHT);
    screen.draw(work, DOUBLE_SIZE, null, BlendMode.HARDLIGHT, null, true);
  }
}
