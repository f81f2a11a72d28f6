// Compiled, never run: what a TypeScript user writes, against the published types.
import { Afterimage, Crt, Morph } from 'blitfx';
import {
  type AfterimageTrail,
  addAfterimage,
  addCrt,
  addMorph,
  addResidual,
  assemble,
  type CrtFilter,
  dissolve,
  type MorphObject,
  morphScene,
} from 'blitfx/phaser4';
import Phaser from 'phaser';

export class Level extends Phaser.Scene {
  trail?: AfterimageTrail;
  crt?: CrtFilter;

  async create(): Promise<boolean> {
    const hero = this.physics.add.sprite(0, 0, 'hero');
    this.trail = addAfterimage(hero, { count: 6 }).cut().setDepth(2).setAlpha(0.5);
    addAfterimage(this.add.text(0, 0, 'Go'), new Afterimage()).emitting = false;
    addResidual(this.physics.add.group(), { blendMode: 'add' }).step(2).stampAlpha = 0.1;
    this.add.container(0, 0, [addResidual([hero, this.add.graphics(), this.add.layer()])]);
    this.crt = addCrt(this.cameras.main, { preset: 'classic', respectReducedMotion: false });
    this.cameras.main.filters.internal.remove(addCrt(hero, new Crt()));
    const logo: MorphObject = addMorph(this, 0, 0, 'a', [hero.frame, hero.texture], {
      duration: 1,
    });
    logo.setScale(2).pointer = this.input.activePointer;
    this.tweens.add({ targets: logo, progress: 1 });
    this.cameras.main.ignore(logo);
    addAfterimage(this.add.rectangle(), { emitting: false }).emitFor(0.2).setDepth(1);
    addCrt(this.game, { except: ['Hud'] })
      .burst({ tear: 0.1 })
      .destroy();
    addMorph(hero, this.add.container(), { duration: 1 }).setAlpha(0.5);
    await Promise.all([
      dissolve(hero),
      assemble(hero),
      morphScene(this, 'Next', { data: { lives: 3 } }),
    ]);
    // @ts-expect-error: a camera is no game object
    addAfterimage(this.cameras.main);
    // @ts-expect-error: not an option
    addCrt(this.cameras.main, { curve: 1 });
    // @ts-expect-error: the second image is missing
    addMorph(this, 0, 0, 'a');
    const image = new ImageData(1, 1);
    return addMorph(this, 0, 0, new Morph(image, image), { duration: 1 }).play();
  }
}
