import { FOG_STAMP, literalOf, objectOf, PLACES, type Recipe, swingOf } from './recipe.js';

const INDENT = '    ';

function middleOf({ size }: Recipe): string {
  return `${size.width / 2}, ${size.height / 2}`;
}

function game(
  { size, background, zoom }: Recipe,
  add: string,
  keys: string[],
  methods: string,
): string {
  const color =
    background === undefined ? 'transparent: true' : `backgroundColor: ${literalOf(background)}`;
  const config = zoom ? `${color}, pixelArt: true` : color;
  return `import { ${add} } from 'blitfx/phaser4';
import Phaser from 'phaser';

class Demo extends Phaser.Scene {
  preload() {
${keys.map((key) => `    this.load.image('${key}', '${key}.png');`).join('\n')}
  }

${methods}
}

new Phaser.Game({ width: ${size.width}, height: ${size.height}, ${config}, scene: Demo });`;
}

function trail(recipe: Recipe): string {
  const add = recipe.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const call = `${add}(this.sprite, ${objectOf(recipe, INDENT)});`;
  const fog = `const fog = ${call}\n    fog.stampAlpha = ${FOG_STAMP}; // Fog builds up from faint stamps.`;
  const methods = `  create() {
    this.sprite = this.add.sprite(${middleOf(recipe)}, 'sprite');
    ${recipe.options.fog ? fog : call}
  }

  update(now) {
    const seconds = now / 1000;
    this.sprite.x = ${swingOf(recipe).x};
    this.sprite.y = ${swingOf(recipe).y};
  }`;
  return game(recipe, add, ['sprite'], methods);
}

function crt(recipe: Recipe): string {
  const { zoom = 1 } = recipe;
  const methods = `  create() {
    this.add.image(0, 0, 'picture').setOrigin(0).setScale(${zoom});
    const crt = addCrt(this.cameras.main, ${objectOf(recipe, INDENT)});
    crt.resolution = ${zoom}; // The options' lengths are in the picture's pixels.
  }`;
  return game(recipe, 'addCrt', ['picture'], methods);
}

function toOrFromNothing(recipe: Recipe): string {
  const methods = `  create() {
    const image = this.add.image(${middleOf(recipe)}, 'from');
    ${recipe.mode}(image, ${objectOf(recipe, INDENT, PLACES)});
  }`;
  return game(recipe, `${recipe.mode}`, ['from'], methods);
}

function morph(recipe: Recipe): string {
  if (recipe.mode) return toOrFromNothing(recipe);
  const methods = `  create() {
    const morph = addMorph(this, ${middleOf(recipe)}, 'from', 'to', ${objectOf(recipe, INDENT)});
    morph.play();
  }`;
  return game(recipe, 'addMorph', ['from', 'to'], methods);
}

export const phaser = { afterimage: trail, residual: trail, crt, morph };
