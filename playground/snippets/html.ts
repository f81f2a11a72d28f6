import { writeValue } from '../settings/values.js';
import {
  cssBackground,
  indented,
  kebabCase,
  listSetOptions,
  optionsLiteral,
  POSITION_OPTIONS,
  particlePadding,
  type SnippetConfig,
} from './config.js';

const MAX_INLINE_LENGTH = 50;
const SCRIPT = `<!-- Copy elements.min.js from the package's dist folder. -->
<script src="elements.min.js" defer></script>`;

/** Formats the options as attributes, for a tag that is indented by `indent`. */
export function optionAttributes(config: SnippetConfig, indent = ''): string {
  const all = listSetOptions(config, POSITION_OPTIONS).map(
    ([name, spec, value]) => `${kebabCase(name)}="${writeValue(spec, value)}"`,
  );
  if (all.join(' ').length <= MAX_INLINE_LENGTH) return all.map((each) => ` ${each}`).join('');
  return `${all.map((each) => `\n${indent}  ${each}`).join('')}\n${indent}`;
}

function onBackdrop(config: SnippetConfig, markup: string): string {
  return `<div style="background: ${cssBackground(config)}; padding: ${particlePadding(config)}px">
${indented(markup, '  ')}
</div>`;
}

function crt(config: SnippetConfig): string {
  const { size, footageName } = config;
  const sides = `width="${size.width}" height="${size.height}"`;
  const child = footageName
    ? `<video src="${encodeURIComponent(footageName)}" ${sides} style="object-fit: cover" autoplay muted loop playsinline></video>`
    : `<img src="picture.png" ${sides} alt="">`;
  return `${SCRIPT}

<blitfx-crt${optionAttributes(config)}>
  ${child}
</blitfx-crt>`;
}

function dissolveOrAssemble(config: SnippetConfig): string {
  return `${onBackdrop(config, '<img id="logo" src="from.png" alt="">')}

<!-- Copy dom.min.js from the package's dist folder. -->
<script type="module">
  import { ${config.mode} } from './dom.min.js';

  const logo = document.querySelector('#logo');
  await logo.decode();
  await ${config.mode}(logo, ${optionsLiteral(config, '  ', POSITION_OPTIONS)});
</script>`;
}

function morph(config: SnippetConfig): string {
  if (config.mode) return dissolveOrAssemble(config);
  const tag = `<blitfx-morph fit="none"${optionAttributes(config)}>
  <img src="from.png" alt="">
  <img src="to.png" alt="">
</blitfx-morph>`;
  return `${SCRIPT}\n\n${onBackdrop(config, tag)}`;
}

export const html = { crt, morph };
