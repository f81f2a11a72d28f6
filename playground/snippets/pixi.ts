import {
  FOG_STAMP,
  literalOf,
  objectOf,
  PLACES,
  type Recipe,
  screenOf,
  swingOf,
} from './recipe.js';

function initOf(recipe: Recipe): string {
  const { background, zoom } = recipe;
  const { width, height } = screenOf(recipe);
  const color =
    background === undefined ? 'backgroundAlpha: 0' : `background: ${literalOf(background)}`;
  return `{ width: ${width}, height: ${height}, ${zoom ? `resolution: ${zoom}, ` : ''}${color} }`;
}

function opening(add: string, names: string, recipe: Recipe): string {
  return `import { ${add} } from 'blitfx/pixi8';
import { ${names} } from 'pixi.js';

const app = new Application();
await app.init(${initOf(recipe)});
document.body.append(app.canvas);`;
}

function trail(recipe: Recipe): string {
  const add = recipe.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const faint = recipe.options.fog
    ? `sprite.alpha = ${FOG_STAMP}; // Fog builds up from faint stamps.\n`
    : '';
  return `${opening(add, 'Application, Assets, Sprite', recipe)}
const texture = await Assets.load('sprite.png');
const sprite = app.stage.addChild(new Sprite({ texture, anchor: 0.5 }));
${faint}
${add}(app, sprite, ${objectOf(recipe)});

app.ticker.add(({ lastTime }) => {
  const seconds = lastTime / 1000;
  sprite.x = ${swingOf(recipe).x};
  sprite.y = ${swingOf(recipe).y};
});`;
}

function crt(recipe: Recipe): string {
  return `${opening('addCrt', 'Application, Assets, Sprite', recipe)}
const texture = await Assets.load({ src: 'picture.png', data: { scaleMode: 'nearest' } });
app.stage.addChild(new Sprite(texture));

addCrt(app, ${objectOf(recipe)});`;
}

function toOrFromNothing(recipe: Recipe): string {
  return `${opening(`${recipe.mode}`, 'Application, Assets, Sprite', recipe)}
const texture = await Assets.load('from.png');
const sprite = app.stage.addChild(new Sprite({ texture, anchor: 0.5 }));
sprite.position.set(app.screen.width / 2, app.screen.height / 2);

await ${recipe.mode}(app, sprite, ${objectOf(recipe, '', PLACES)});`;
}

function morph(recipe: Recipe): string {
  if (recipe.mode) return toOrFromNothing(recipe);
  return `${opening('addMorph', 'Application, Assets', recipe)}
const from = await Assets.load('from.png');
const to = await Assets.load('to.png');

const morph = addMorph(app, from, to, ${objectOf(recipe)});

morph.position.set((app.screen.width - from.width) / 2, (app.screen.height - from.height) / 2);
await morph.play();`;
}

export const pixi = { afterimage: trail, residual: trail, crt, morph };
