import { writeValue } from '../settings/values.js';
import {
  cssBackground,
  indented,
  kebabCase,
  listSetOptions,
  motionCode,
  optionsLiteral,
  POSITION_OPTIONS,
  particlePadding,
  type SnippetConfig,
} from './config.js';

const MAX_INLINE_LENGTH = 50;
const SCRIPT = `<!-- Put elements.min.js and elements-cpu.min.js beside this page, and open it through a server. -->
<script src="elements.min.js" defer></script>`;
const MODULE_START = `<!-- Put dom.min.js beside this page, and open the page through a server. -->
<script type="module">`;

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

function afterimage(config: SnippetConfig): string {
  const { width, height } = config.size;
  const motion = motionCode(config);
  return `<div style="width: ${width}px; height: ${height}px; background: ${cssBackground(config)}">
  <img id="sprite" src="sprite.png" alt="" style="display: block; translate: -50% -50%">
</div>

${MODULE_START}
  import { addAfterimage } from './dom.min.js';

  const sprite = document.querySelector('#sprite');
  addAfterimage(sprite, ${optionsLiteral(config, '  ')});

  requestAnimationFrame(function frame(now) {
    const seconds = now / 1000;
    const x = ${motion.x};
    const y = ${motion.y};
    sprite.style.transform = \`translate(\${x}px, \${y}px)\`;
    requestAnimationFrame(frame);
  });
</script>`;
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

${MODULE_START}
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

export const html = { afterimage, crt, morph };
