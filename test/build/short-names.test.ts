import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import { BROWSER_CODE } from '../../scripts/build/compile.js';
import { SHORT_NAMES } from '../../scripts/build/short-names.js';

const nodes = [];
let checker;

beforeAll(() => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  checker = program.getTypeChecker();
  const collect = (node) => {
    nodes.push(node);
    ts.forEachChild(node, collect);
  };
  for (const name of fileNames.filter((name) => BROWSER_CODE.test(name))) {
    collect(program.getSourceFile(name));
  }
});

const isListed = (name) => SHORT_NAMES.has(name?.text);
const placeOf = (node) => `${node.getSourceFile().fileName}: ${node.getText().slice(0, 60)}`;

/** The kernels are typed in src/, but WebAssembly gives them their names. */
function isOurs(property) {
  const files = property?.declarations?.map((node) => node.getSourceFile().fileName) ?? [];
  return (
    files.length > 0 && files.every((file) => /^src\/(?!node|cli|wasm)/.test(relative('.', file)))
  );
}

it('shortens only properties that our own code both writes and reads', () => {
  const foreign = nodes.filter((node) => {
    if (ts.isPropertyAccessExpression(node)) {
      return isListed(node.name) && !isOurs(checker.getSymbolAtLocation(node.name));
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = node.propertyName ?? node.name;
      return (
        isListed(name) && !isOurs(checker.getTypeAtLocation(node.parent).getProperty(name.text))
      );
    }
    if (!isListed(node.name)) return false;
    const expected = ts.isObjectLiteralElement(node)
      ? checker.getContextualType(node.parent)
      : ts.isClassElement(node) && checker.getTypeAtLocation(node.parent).getBaseTypes()[0];
    const property = expected && checker.getNonNullableType(expected).getProperty(node.name.text);
    return property && !isOurs(property);
  });
  expect(foreign.map(placeOf)).toEqual([]);
});

it('shortens no name that code holds as a string', () => {
  const strings = nodes.filter((node) => ts.isStringLiteral(node) && isListed(node));
  const values = strings.filter((node) => !ts.isLiteralTypeNode(node.parent));
  expect(values.map(placeOf)).toEqual([]);
});

it('shortens no public name', () => {
  const api = readdirSync('api').map((name) => readFileSync(`api/${name}`, 'utf8'));
  const isPublic = (name) => new RegExp(`^ +(\\w+ )*${name}\\??[:(<]`, 'm').test(api.join(''));
  expect(isPublic('countAt')).toBe(true);
  expect([...SHORT_NAMES.keys()].filter(isPublic)).toEqual([]);
});

it('gives no object the same name twice', () => {
  const clashes = nodes
    .filter(
      (node) =>
        ts.isClassDeclaration(node) ||
        ts.isInterfaceDeclaration(node) ||
        ts.isObjectLiteralExpression(node),
    )
    .filter((node) => {
      const properties = checker.getTypeAtLocation(node).getProperties();
      const names = properties
        .filter(({ name }) => !name.startsWith('#'))
        .map(({ name }) => SHORT_NAMES.get(name) ?? name);
      return new Set(names).size < names.length;
    });
  expect(clashes.map(placeOf)).toEqual([]);
});

it('lists no name that is out of use', () => {
  const used = new Set(nodes.map((node) => node.name?.text));
  expect([...SHORT_NAMES.keys()].filter((name) => !used.has(name))).toEqual([]);
});
