import {
  colorLiteral,
  FOG_STAMP_ALPHA,
  motionCode,
  optionsLiteral,
  POSITION_OPTIONS,
  type SnippetConfig,
} from './config.js';

const INDENT = '    ';

function centreArguments({ size }: SnippetConfig): string {
  return `${size.width / 2}, ${size.height / 2}`;
}

function gameCode(
  { size, background, zoom }: SnippetConfig,
  functionName: string,
  keys: string[],
  methods: string,
): string {
  const color =
    background === undefined ? 'transparent: true' : `backgroundColor: ${colorLiteral(background)}`;
  const gameOptions = zoom ? `${color}, pixelArt: true` : color;
  return `import { ${functionName} } from 'blitfx/phaser4';
import Phaser from 'phaser';

class Demo extends Phaser.Scene {
  preload() {
${keys.map((key) => `    this.load.image('${key}', '${key}.png');`).join('\n')}
  }

${methods}
}

new Phaser.Game({ width: ${size.width}, height: ${size.height}, ${gameOptions}, scene: Demo });`;
}

function trail(config: SnippetConfig): string {
  const functionName = config.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const call = `${functionName}(this.sprite, ${optionsLiteral(config, INDENT)});`;
  const fog = `const fog = ${call}\n    fog.stampAlpha = ${FOG_STAMP_ALPHA}; // Fog builds up from faint stamps.`;
  const methods = `  create() {
    this.sprite = this.add.sprite(${centreArguments(config)}, 'sprite');
    ${config.options.fog ? fog : call}
  }

  update(now) {
    const seconds = now / 1000;
    this.sprite.x = ${motionCode(config).x};
    this.sprite.y = ${motionCode(config).y};
  }`;
  return gameCode(config, functionName, ['sprite'], methods);
}

function crt(config: SnippetConfig): string {
  const { zoom = 1 } = config;
  const methods = `  create() {
    this.add.image(0, 0, 'picture').setOrigin(0).setScale(${zoom});
    const crt = addCrt(this.cameras.main, ${optionsLiteral(config, INDENT)});
    crt.resolution = ${zoom}; // The options' lengths are in the picture's pixels.
  }`;
  return gameCode(config, 'addCrt', ['picture'], methods);
}

function dissolveOrAssemble(config: SnippetConfig): string {
  const methods = `  create() {
    const image = this.add.image(${centreArguments(config)}, 'from');
    ${config.mode}(image, ${optionsLiteral(config, INDENT, POSITION_OPTIONS)});
  }`;
  return gameCode(config, `${config.mode}`, ['from'], methods);
}

function morph(config: SnippetConfig): string {
  if (config.mode) return dissolveOrAssemble(config);
  const methods = `  create() {
    const morph = addMorph(this, ${centreArguments(config)}, 'from', 'to', ${optionsLiteral(config, INDENT)});
    morph.play();
  }`;
  return gameCode(config, 'addMorph', ['from', 'to'], methods);
}

export const phaser = { afterimage: trail, residual: trail, crt, morph };
