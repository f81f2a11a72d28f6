import { stageTrail } from './canvas.js';
import {
  cssBackground,
  indented,
  optionsLiteral,
  POSITION_OPTIONS,
  particlePadding,
  type SnippetConfig,
} from './config.js';
import { optionAttributes } from './html.js';

function trail(config: SnippetConfig): string {
  const { imports, body } = stageTrail(config);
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

function crt(config: SnippetConfig): string {
  const { size, footageName } = config;
  const sides = `width={${size.width}} height={${size.height}}`;
  const child = footageName
    ? `<video src="${encodeURIComponent(footageName)}" ${sides} style={{ objectFit: 'cover' }} autoPlay muted loop playsInline />`
    : `<img src="picture.png" ${sides} alt="" />`;
  return component(`<blitfx-crt${optionAttributes(config)}>
  ${child}
</blitfx-crt>`);
}

function dissolveOrAssemble(config: SnippetConfig): string {
  return `import { ${config.mode} } from 'blitfx/dom';

const options = ${optionsLiteral(config, '', POSITION_OPTIONS)};

export default function Effect() {
  return (
    <div style={{ background: '${cssBackground(config)}', padding: ${particlePadding(config)} }}>
      <img src="from.png" alt="" onLoad={({ target }) => ${config.mode}(target, options)} />
    </div>
  );
}`;
}

function morph(config: SnippetConfig): string {
  if (config.mode) return dissolveOrAssemble(config);
  return component(`<div style={{ background: '${cssBackground(config)}', padding: ${particlePadding(config)} }}>
  <blitfx-morph fit="none"${optionAttributes(config, '  ')}>
    <img src="from.png" alt="" />
    <img src="to.png" alt="" />
  </blitfx-morph>
</div>`);
}

export const react = { afterimage: trail, residual: trail, crt, morph };
