import { BACKGROUND, FOG_STAMP, objectOf, type Recipe, SWING } from './recipe.js';

const CANVAS = "const canvas = document.body.appendChild(document.createElement('canvas'));";

function trail(recipe: Recipe): string {
  const add = recipe.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const faint = recipe.options.fog
    ? `sprite.alpha = ${FOG_STAMP}; // Fog builds up from faint stamps.\n`
    : '';
  return `import { BitmapData } from 'blitfx';
import { loadPixels, run } from 'blitfx/canvas';
import { ${add}, Sprite, Stage } from 'blitfx/stage';

${CANVAS}
const stage = new Stage({ width: 960, height: 540, background: ${BACKGROUND} });
const art = BitmapData.fromPixels(await loadPixels('sprite.png'));
const sprite = stage.add(new Sprite(art, { pivotX: art.width / 2, pivotY: art.height / 2 }));
${faint}
${add}(sprite, ${objectOf(recipe)});

stage.onTick(() => {
  const seconds = stage.time;
  sprite.x = ${SWING.x};
  sprite.y = ${SWING.y};
});
run(canvas, stage);`;
}

function crt(recipe: Recipe): string {
  return `import { BitmapData, Crt, drawCrt } from 'blitfx';
import { loadPixels, show } from 'blitfx/canvas';

${CANVAS}
const picture = BitmapData.fromPixels(await loadPixels('picture.png'));
const screen = new BitmapData(${recipe.size.width}, ${recipe.size.height}, false);

const crt = new Crt(${objectOf(recipe)});

requestAnimationFrame(function frame(now) {
  drawCrt(screen, picture, crt, now / 1000);
  show(canvas, screen);
  requestAnimationFrame(frame);
});`;
}

function morph(recipe: Recipe): string {
  return `import { showMorph } from 'blitfx/canvas';

${CANVAS}
const morph = await showMorph(canvas, 'from.png', 'to.png', ${objectOf(recipe)});

await morph.play();`;
}

export function canvasSnippet(recipe: Recipe): string {
  return { afterimage: trail, residual: trail, crt, morph }[recipe.effect](recipe);
}
