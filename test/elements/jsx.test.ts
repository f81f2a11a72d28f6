import ts from 'typescript';
import { expect, it } from 'vitest';

const PROGRAM = `
  import 'blitfx/elements';
  import type { BlitfxMorphElement } from 'blitfx/elements';
  import { useRef } from 'react';
  const ref = useRef<BlitfxMorphElement>(null);
  document.querySelector('blitfx-morph')?.show(1);
  <blitfx-morph ref={ref} key="a" hold="1.5" particle-size={2} manual onchange={(event) => event.detail.index}><b /></blitfx-morph>;
  <blitfx-crt preset="vhs" offset-x="-1 0 1" className="tube" />;
  <blitfx-morph preset="vhs" />;`;

it('gives JSX the attributes of each tag', () => {
  const options = {
    strict: true,
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.Preserve,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path.endsWith('usage.tsx') ? PROGRAM : readFile(path));
  const program = ts.createProgram(['usage.tsx'], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile('usage.tsx'));
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')),
  ).toEqual([expect.stringMatching(/"vhs".*not assignable.*"stardust"/)]);
});
