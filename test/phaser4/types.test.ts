import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';

it("publishes types that compile for a user, with Phaser's own", () => {
  const program = ts.createProgram([fileURLToPath(new URL('usage.ts', import.meta.url))], {
    strict: true,
    noEmit: true,
    types: [],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('node_modules'));
  const errors = ours.flatMap((file) => program.getSemanticDiagnostics(file));
  expect(ours.some(({ fileName }) => fileName.endsWith('dist/hosts/phaser4/add-morph.d.ts'))).toBe(
    true,
  );
  expect(
    errors.map(
      ({ file, messageText }) =>
        `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    ),
  ).toEqual([]);
});
