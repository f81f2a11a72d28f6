import { afterimage } from './afterimage.js';
import { crt } from './crt.js';
import { game } from './game.js';
import { lifecycle } from './lifecycle.js';
import { morph } from './morph.js';
import { residual } from './residual.js';
import { scenes } from './scenes.js';

export const PHASER4 = {
  host: 'phaser4',
  own: { afterimage, residual, crt, morph, game, scenes, lifecycle },
  // Phaser tells of a lost context, and deletes that context's framebuffers as it restores.
  engineRemarks: /^WebGL Context (lost|restored)|delete: object does not belong/,
};
