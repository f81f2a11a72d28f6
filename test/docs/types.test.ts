import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';

it("publishes types that compile for a user, with the engines' own", () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.values(exports).flatMap(({ types }) => types ?? []);
  const program = ts.createProgram([...entries, 'test/docs/phaser4-usage.ts'], {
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
