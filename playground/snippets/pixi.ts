import {
  colorLiteral,
  FOG_STAMP_ALPHA,
  motionCode,
  optionsLiteral,
  POSITION_OPTIONS,
  type SnippetConfig,
  unzoomedSize,
} from './config.js';

function initOptions(config: SnippetConfig): string {
  const { background, zoom } = config;
  const { width, height } = unzoomedSize(config);
  const color =
    background === undefined ? 'backgroundAlpha: 0' : `background: ${colorLiteral(background)}`;
  return `{ width: ${width}, height: ${height}, ${zoom ? `resolution: ${zoom}, ` : ''}${color} }`;
}

function setupCode(functionName: string, names: string, config: SnippetConfig): string {
  return `import { ${functionName} } from 'blitfx/pixi8';
import { ${names} } from 'pixi.js';

const app = new Application();
await app.init(${initOptions(config)});
document.body.append(app.canvas);`;
}

function trail(config: SnippetConfig): string {
  const functionName = config.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const fogLine = config.options.fog
    ? `sprite.alpha = ${FOG_STAMP_ALPHA}; // Fog builds up from faint stamps.\n`
    : '';
  return `${setupCode(functionName, 'Application, Assets, Sprite', config)}
const texture = await Assets.load('sprite.png');
const sprite = app.stage.addChild(new Sprite({ texture, anchor: 0.5 }));
${fogLine}
${functionName}(app, sprite, ${optionsLiteral(config)});

app.ticker.add(({ lastTime }) => {
  const seconds = lastTime / 1000;
  sprite.x = ${motionCode(config).x};
  sprite.y = ${motionCode(config).y};
});`;
}

function crt(config: SnippetConfig): string {
  return `${setupCode('addCrt', 'Application, Assets, Sprite', config)}
const texture = await Assets.load({ src: 'picture.png', data: { scaleMode: 'nearest' } });
app.stage.addChild(new Sprite(texture));

addCrt(app, ${optionsLiteral(config)});`;
}

function dissolveOrAssemble(config: SnippetConfig): string {
  return `${setupCode(`${config.mode}`, 'Application, Assets, Sprite', config)}
const texture = await Assets.load('from.png');
const sprite = app.stage.addChild(new Sprite({ texture, anchor: 0.5 }));
sprite.position.set(app.screen.width / 2, app.screen.height / 2);

await ${config.mode}(app, sprite, ${optionsLiteral(config, '', POSITION_OPTIONS)});`;
}

function morph(config: SnippetConfig): string {
  if (config.mode) return dissolveOrAssemble(config);
  return `${setupCode('addMorph', 'Application, Assets', config)}
const from = await Assets.load('from.png');
const to = await Assets.load('to.png');

const morph = addMorph(app, from, to, ${optionsLiteral(config)});

morph.position.set((app.screen.width - from.width) / 2, (app.screen.height - from.height) / 2);
await morph.play();`;
}

export const pixi = { afterimage: trail, residual: trail, crt, morph };
