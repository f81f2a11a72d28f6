import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { PAGES } from '../../scripts/docs-samples.js';

const read = (path) => readFileSync(path, 'utf8');
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('every link in the manual leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

it('the pictures are under 3 MB in all', () => {
  const sizes = readdirSync('docs/pictures').map((name) => statSync(`docs/pictures/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(3_000_000);
});

it('every public name has TSDoc', () => {
  const entries = Object.values(JSON.parse(read('package.json')).exports).flatMap(
    ({ types }) => types ?? [],
  );
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, skipLibCheck: true });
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
  const named = entries
    .flatMap((entry) =>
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
