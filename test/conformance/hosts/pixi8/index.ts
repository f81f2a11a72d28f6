import { afterimage } from './afterimage.js';
import { crt } from './crt.js';
import { game } from './game.js';
import { lifecycle } from './lifecycle.js';
import { morph } from './morph.js';
import { residual } from './residual.js';
import { scenes } from './scenes.js';

export const PIXI8 = {
  host: 'pixi8',
  own: { afterimage, residual, crt, morph, game, scenes, lifecycle },
  sumsAlpha: true,
};
