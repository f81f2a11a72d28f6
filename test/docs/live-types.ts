// Compiled by types.test.ts: every host's effects fit the live types that the root entry exports.
import type { LiveAfterimage, LiveCrt, LiveMorph, LiveResidual } from 'blitfx';
import type * as canvas from 'blitfx/canvas';
import type * as phaser from 'blitfx/phaser4';
import type * as pixi from 'blitfx/pixi8';
import type * as stage from 'blitfx/stage';
import type * as three from 'blitfx/three';

type Fits<Live, Effects extends Live> = Effects;

export type Morphs = Fits<
  LiveMorph,
  | pixi.MorphView
  | phaser.MorphObject
  | three.MorphMesh
  | stage.Transition
  | Awaited<ReturnType<typeof canvas.showMorph>>
>;
export type Crts = Fits<
  LiveCrt,
  pixi.CrtFilter | phaser.CrtFilter | phaser.GameCrt | three.CrtPass | stage.CameraCrt
>;
export type Afterimages = Fits<
  LiveAfterimage,
  pixi.AfterimageTrail | phaser.AfterimageTrail | stage.AfterimageTrail
>;
export type Residuals = Fits<
  LiveResidual,
  pixi.ResidualLayer | phaser.ResidualLayer | three.ResidualPass | stage.ResidualLayer
>;

// @ts-expect-error A CRT is not a morph.
export type Wrong = Fits<LiveMorph, pixi.CrtFilter>;
