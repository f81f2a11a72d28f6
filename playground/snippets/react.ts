import { stageTrail } from './canvas.js';
import { attributesOf } from './html.js';
import { cssOf, indented, marginOf, objectOf, PLACES, type Recipe } from './recipe.js';

function trail(recipe: Recipe): string {
  const { imports, body } = stageTrail(recipe);
  return `${imports}
import { useEffect, useRef } from 'react';

const art = BitmapData.fromPixels(await loadPixels('sprite.png'));

export default function Effect() {
  const canvas = useRef(null);
  useEffect(() => {
${indented(body, '    ')}
    const stop = run(canvas.current, stage);
    return () => {
      stop();
      stage.dispose();
    };
  }, []);
  return <canvas ref={canvas} />;
}`;
}

function component(markup: string): string {
  return `import 'blitfx/elements';

export default function Effect() {
  return (
${indented(markup, '    ')}
  );
}`;
}

function crt(recipe: Recipe): string {
  return component(`<blitfx-crt${attributesOf(recipe)}>
  <img src="picture.png" width={${recipe.size.width}} height={${recipe.size.height}} alt="" />
</blitfx-crt>`);
}

function toOrFromNothing(recipe: Recipe): string {
  return `import { ${recipe.mode} } from 'blitfx/dom';

const options = ${objectOf(recipe, '', PLACES)};

export default function Effect() {
  return (
    <div style={{ background: '${cssOf(recipe)}', padding: ${marginOf(recipe)} }}>
      <img src="from.png" alt="" onLoad={({ target }) => ${recipe.mode}(target, options)} />
    </div>
  );
}`;
}

function morph(recipe: Recipe): string {
  if (recipe.mode) return toOrFromNothing(recipe);
  return component(`<div style={{ background: '${cssOf(recipe)}', padding: ${marginOf(recipe)} }}>
  <blitfx-morph fit="none"${attributesOf(recipe, '  ')}>
    <img src="from.png" alt="" />
    <img src="to.png" alt="" />
  </blitfx-morph>
</div>`);
}

export const react = { afterimage: trail, residual: trail, crt, morph };
