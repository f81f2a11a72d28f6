import {
  colorLiteral,
  cssBackground,
  FOG_STAMP_ALPHA,
  motionCode,
  optionsLiteral,
  POSITION_OPTIONS,
  type SnippetConfig,
} from './config.js';

const CANVAS = "const canvas = document.body.appendChild(document.createElement('canvas'));";

function importsFor(functionName: string): string {
  return `import { BitmapData } from 'blitfx';
import { loadPixels, run } from 'blitfx/canvas';
import { ${functionName}, Sprite, Stage } from 'blitfx/stage';`;
}

function stageWithSprite({ size, background }: SnippetConfig): string {
  const color = background === undefined ? '' : `, background: ${colorLiteral(background)}`;
  return `const stage = new Stage({ width: ${size.width}, height: ${size.height}${color} });
const sprite = stage.add(new Sprite(art, { pivotX: art.width / 2, pivotY: art.height / 2 }));`;
}

/**
 * Returns code that builds a `stage` with a trail. The code expects the sprite's bitmap in a
 * variable called `art`. The React snippet shares this code.
 */
export function stageTrail(config: SnippetConfig): { imports: string; body: string } {
  const functionName = config.effect === 'afterimage' ? 'addAfterimage' : 'addResidual';
  const motion = motionCode(config);
  const fogLine = config.options.fog
    ? `sprite.alpha = ${FOG_STAMP_ALPHA}; // Fog builds up from faint stamps.\n`
    : '';
  const body = `${stageWithSprite(config)}
${fogLine}
${functionName}(sprite, ${optionsLiteral(config)});

stage.onTick(() => {
  const seconds = stage.time;
  sprite.x = ${motion.x};
  sprite.y = ${motion.y};
});`;
  return { imports: importsFor(functionName), body };
}

function trail(config: SnippetConfig): string {
  const { imports, body } = stageTrail(config);
  return `${imports}

${CANVAS}
const art = BitmapData.fromPixels(await loadPixels('sprite.png'));
${body}
run(canvas, stage);`;
}

function dissolveOrAssemble(config: SnippetConfig): string {
  return `${importsFor(`${config.mode}`)}

${CANVAS}
const art = BitmapData.fromPixels(await loadPixels('from.png'));
${stageWithSprite(config)}
Object.assign(sprite, { x: stage.width / 2, y: stage.height / 2 });
run(canvas, stage);

await ${config.mode}(sprite, ${optionsLiteral(config, '', POSITION_OPTIONS)});`;
}

function crt(config: SnippetConfig): string {
  return `import { BitmapData, Crt, drawCrt } from 'blitfx';
import { loadPixels, show } from 'blitfx/canvas';

${CANVAS}
const picture = BitmapData.fromPixels(await loadPixels('picture.png'));
const screen = new BitmapData(${config.size.width}, ${config.size.height}, ${config.background === undefined});

const crt = new Crt(${optionsLiteral(config)});

requestAnimationFrame(function frame(now) {
  drawCrt(screen, picture, crt, now / 1000);
  show(canvas, screen);
  requestAnimationFrame(frame);
});`;
}

function morph(config: SnippetConfig): string {
  if (config.mode) return dissolveOrAssemble(config);
  return `import { showMorph } from 'blitfx/canvas';

${CANVAS}
canvas.style.background = '${cssBackground(config)}';
const morph = await showMorph(canvas, 'from.png', 'to.png', ${optionsLiteral(config)});

await morph.play();`;
}

export const canvas = { afterimage: trail, residual: trail, crt, morph };
