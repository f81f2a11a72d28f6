import { writeValue } from '../settings/values.js';
import {
  cssOf,
  given,
  indented,
  kebab,
  marginOf,
  objectOf,
  PLACES,
  type Recipe,
} from './recipe.js';

const LONGEST_INLINE = 50;
const SCRIPT = `<!-- Copy elements.min.js from the package's dist folder. -->
<script src="elements.min.js" defer></script>`;

/** The options as attributes, for a tag that is indented by `indent`. */
export function attributesOf(recipe: Recipe, indent = ''): string {
  const all = given(recipe, PLACES).map(
    ([name, spec, value]) => `${kebab(name)}="${writeValue(spec, value)}"`,
  );
  if (all.join(' ').length <= LONGEST_INLINE) return all.map((each) => ` ${each}`).join('');
  return `${all.map((each) => `\n${indent}  ${each}`).join('')}\n${indent}`;
}

function onBackdrop(recipe: Recipe, markup: string): string {
  return `<div style="background: ${cssOf(recipe)}; padding: ${marginOf(recipe)}px">
${indented(markup, '  ')}
</div>`;
}

function crt(recipe: Recipe): string {
  return `${SCRIPT}

<blitfx-crt${attributesOf(recipe)}>
  <img src="picture.png" width="${recipe.size.width}" height="${recipe.size.height}" alt="">
</blitfx-crt>`;
}

function toOrFromNothing(recipe: Recipe): string {
  return `${onBackdrop(recipe, '<img id="logo" src="from.png" alt="">')}

<!-- Copy dom.min.js from the package's dist folder. -->
<script type="module">
  import { ${recipe.mode} } from './dom.min.js';

  const logo = document.querySelector('#logo');
  await logo.decode();
  await ${recipe.mode}(logo, ${objectOf(recipe, '  ', PLACES)});
</script>`;
}

function morph(recipe: Recipe): string {
  if (recipe.mode) return toOrFromNothing(recipe);
  const tag = `<blitfx-morph fit="none"${attributesOf(recipe)}>
  <img src="from.png" alt="">
  <img src="to.png" alt="">
</blitfx-morph>`;
  return `${SCRIPT}\n\n${onBackdrop(recipe, tag)}`;
}

export const html = { crt, morph };
