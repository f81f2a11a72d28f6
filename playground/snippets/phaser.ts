import { BACKGROUND, FOG_STAMP, objectOf, type Recipe, SWING } from './recipe.js';

const INDENT = '    ';

function game(
  { size }: Recipe,
  add: string,
  keys: string[],
  methods: string,
  config: string,
): string {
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
    this.sprite = this.add.sprite(480, 270, 'sprite');
    ${recipe.options.fog ? fog : call}
  }

  update(now) {
    const seconds = now / 1000;
    this.sprite.x = ${SWING.x};
    this.sprite.y = ${SWING.y};
  }`;
  return game(recipe, add, ['sprite'], methods, `backgroundColor: ${BACKGROUND}`);
}

function crt(recipe: Recipe): string {
  const { zoom = 1 } = recipe;
  const methods = `  create() {
    this.add.image(0, 0, 'picture').setOrigin(0).setScale(${zoom});
    const crt = addCrt(this.cameras.main, ${objectOf(recipe, INDENT)});
    crt.resolution = ${zoom}; // The options' lengths are in the picture's pixels.
  }`;
  return game(recipe, 'addCrt', ['picture'], methods, 'pixelArt: true');
}

function morph(recipe: Recipe): string {
  const methods = `  create() {
    const morph = addMorph(this, 480, 270, 'from', 'to', ${objectOf(recipe, INDENT)});
    morph.play();
  }`;
  return game(recipe, 'addMorph', ['from', 'to'], methods, `backgroundColor: ${BACKGROUND}`);
}

export function phaserSnippet(recipe: Recipe): string {
  return { afterimage: trail, residual: trail, crt, morph }[recipe.effect](recipe);
}
