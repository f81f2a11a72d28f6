// The built package's types, as a user's compiler sees them beside the engines' own.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import { samplesIn } from '../../scripts/docs-samples.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const ENTRIES = Object.values(exports).flatMap(({ types }) => types ?? []);

/** What samples take from the text around them. */
const CONTEXT = `
  declare const backdrop: ImageData, hero: ImageData, first: ImageData, second: ImageData;
  declare const canvas: HTMLCanvasElement;
  declare const app: import('pixi.js').Application;
  declare const player: import('pixi.js').Sprite, enemy: import('pixi.js').Sprite;
`;

const SAMPLES = new Map([
  ...samplesIn('js').map(({ name, code }) => [resolve(`${name.replace(/\W/g, '-')}.js`), code]),
  [resolve('context.d.ts'), CONTEXT],
]);

/** The engines' types take seconds to parse, so the programs share them. */
const parsed = new Map();

function compile(roots, options) {
  const settings = { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve, ...options };
  const host = ts.createCompilerHost(settings);
  const { getSourceFile, readFile } = host;
  host.readFile = (path) => SAMPLES.get(resolve(path)) ?? readFile(path);
  host.getSourceFile = (path, how) => {
    // Most of an engine's types is comments, and only ours are read.
    const { ParseAll, ParseNone } = ts.JSDocParsingMode;
    const jsDocParsingMode = path.includes('node_modules') ? ParseNone : ParseAll;
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, { ...how, jsDocParsingMode }));
    return parsed.get(path);
  };
  return ts.createProgram(roots, settings, host);
}

function errorsIn(program, files) {
  return files
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map(
      ({ file, messageText }) =>
        `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}

let program;
beforeAll(() => {
  program = compile([...ENTRIES, 'test/docs/phaser4-usage.ts', 'test/docs/live-types.ts'], {
    strict: true,
    types: [],
  });
});

it('publishes types that compile under strict checks', () => {
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('node_modules'));
  expect(ours.some(({ fileName }) => fileName.endsWith('dist/hosts/phaser4/add-morph.d.ts'))).toBe(
    true,
  );
  expect(errorsIn(program, ours)).toEqual([]);
});

it('every script in the manual type-checks', () => {
  const paths = [...SAMPLES.keys()];
  const samples = compile(paths, { allowJs: true, checkJs: true, strict: false });
  expect(
    errorsIn(
      samples,
      paths.map((path) => samples.getSourceFile(path)),
    ),
  ).toEqual([]);
  expect(paths.length).toBeGreaterThan(15);
});

it('every public name has TSDoc', () => {
  const checker = program.getTypeChecker();
  const original = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isPublic = ({ name, declarations }) =>
    !/^(#|__constructor|__#|prototype)/.test(name) &&
    !ts.isTypeParameterDeclaration(declarations[0]) &&
    !(
      ts.getCombinedModifierFlags(declarations[0]) & ts.ModifierFlags.NonPublicAccessibilityModifier
    );
  // By type, since a live effect has its controller's members through a mixin.
  const membersOf = (symbol) =>
    symbol.members
      ? checker
          .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
          .filter(
            ({ declarations }) =>
              !declarations[0].getSourceFile().fileName.includes('node_modules'),
          )
      : [];
  const named = ENTRIES.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  )
    .map(original)
    .flatMap((symbol) => [
      [symbol.name, symbol],
      ...[...membersOf(symbol), ...(symbol.exports?.values() ?? [])]
        .filter(isPublic)
        .map((member) => [`${symbol.name}.${member.name}`, member]),
    ]);
  const bare = named.filter(([, symbol]) => symbol.getDocumentationComment(checker).length === 0);
  expect(bare.map(([name]) => name)).toEqual([]);
  expect(named.length).toBeGreaterThan(400);
});
