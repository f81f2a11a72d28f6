import { cssOf, FOG_STAMP, literalOf, objectOf, PLACES, type Recipe, swingOf } from './recipe.js';

const CANVAS = "const canvas = document.body.appendChild(document.createElement('canvas'));";

function importsFor(add: string): string {
  return `import { BitmapData } from 'blitfx';
import { loadPixels, run } from 'blitfx/canvas';
import { ${add}, Sprite, Stage } from 'blitfx/stage';`;
}

function stageWithSprite({ size, background }: Recipe): string {
  const color = background === undefined ? '' : `, background: ${literalOf(background)}`;
  return `const stage = new Stage({ width: ${size.width}, height: ${size.height}${color} });
const sprite = stage.add(new Sprite(art, { pivotX: art.width / 2, pivotY: art.height / 2 }));`;
}

/** A trail on a `stage`, given the sprite's `art`. */
export function stageTrail(recipe: Recipe): { imports: string; body: string } {
  const add = recipe.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const swing = swingOf(recipe);
  const faint = recipe.options.fog
    ? `sprite.alpha = ${FOG_STAMP}; // Fog builds up from faint stamps.\n`
    : '';
  const body = `${stageWithSprite(recipe)}
${faint}
${add}(sprite, ${objectOf(recipe)});

stage.onTick(() => {
  const seconds = stage.time;
  sprite.x = ${swing.x};
  sprite.y = ${swing.y};
});`;
  return { imports: importsFor(add), body };
}

function trail(recipe: Recipe): string {
  const { imports, body } = stageTrail(recipe);
  return `${imports}

${CANVAS}
const art = BitmapData.fromPixels(await loadPixels('sprite.png'));
${body}
run(canvas, stage);`;
}

function toOrFromNothing(recipe: Recipe): string {
  return `${importsFor(`${recipe.mode}`)}

${CANVAS}
const art = BitmapData.fromPixels(await loadPixels('from.png'));
${stageWithSprite(recipe)}
Object.assign(sprite, { x: stage.width / 2, y: stage.height / 2 });
run(canvas, stage);

await ${recipe.mode}(sprite, ${objectOf(recipe, '', PLACES)});`;
}

function crt(recipe: Recipe): string {
  return `import { BitmapData, Crt, drawCrt } from 'blitfx';
import { loadPixels, show } from 'blitfx/canvas';

${CANVAS}
const picture = BitmapData.fromPixels(await loadPixels('picture.png'));
const screen = new BitmapData(${recipe.size.width}, ${recipe.size.height}, ${recipe.background === undefined});

const crt = new Crt(${objectOf(recipe)});

requestAnimationFrame(function frame(now) {
  drawCrt(screen, picture, crt, now / 1000);
  show(canvas, screen);
  requestAnimationFrame(frame);
});`;
}

function morph(recipe: Recipe): string {
  if (recipe.mode) return toOrFromNothing(recipe);
  return `import { showMorph } from 'blitfx/canvas';

${CANVAS}
canvas.style.background = '${cssOf(recipe)}';
const morph = await showMorph(canvas, 'from.png', 'to.png', ${objectOf(recipe)});

await morph.play();`;
}

export const canvas = { afterimage: trail, residual: trail, crt, morph };
