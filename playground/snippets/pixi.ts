import { BACKGROUND, FOG_STAMP, objectOf, type Recipe, SWING } from './recipe.js';

const STAGE = `{ width: 960, height: 540, background: ${BACKGROUND} }`;

function opening(add: string, names: string, init: string): string {
  return `import { ${add} } from 'blitfx/pixi8';
import { ${names} } from 'pixi.js';

const app = new Application();
await app.init(${init});
document.body.append(app.canvas);`;
}

function trail(recipe: Recipe): string {
  const add = recipe.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const faint = recipe.options.fog
    ? `sprite.alpha = ${FOG_STAMP}; // Fog builds up from faint stamps.\n`
    : '';
  return `${opening(add, 'Application, Assets, Sprite', STAGE)}
const texture = await Assets.load('sprite.png');
const sprite = app.stage.addChild(new Sprite({ texture, anchor: 0.5 }));
${faint}
${add}(app, sprite, ${objectOf(recipe)});

app.ticker.add(({ lastTime }) => {
  const seconds = lastTime / 1000;
  sprite.x = ${SWING.x};
  sprite.y = ${SWING.y};
});`;
}

function crt(recipe: Recipe): string {
  const { size, zoom = 1 } = recipe;
  const init = `{ width: ${size.width / zoom}, height: ${size.height / zoom}, resolution: ${zoom} }`;
  return `${opening('addCrt', 'Application, Assets, Sprite', init)}
const texture = await Assets.load({ src: 'picture.png', data: { scaleMode: 'nearest' } });
app.stage.addChild(new Sprite(texture));

addCrt(app, ${objectOf(recipe)});`;
}

function morph(recipe: Recipe): string {
  return `${opening('addMorph', 'Application, Assets', STAGE)}
const from = await Assets.load('from.png');
const to = await Assets.load('to.png');

const morph = addMorph(app, from, to, ${objectOf(recipe)});

morph.position.set((960 - from.width) / 2, (540 - from.height) / 2);
await morph.play();`;
}

export function pixiSnippet(recipe: Recipe): string {
  return { afterimage: trail, residual: trail, crt, morph }[recipe.effect](recipe);
}
