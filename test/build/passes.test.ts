import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { functionsToArrows } from '../../scripts/build/arrows.js';
import { dropEmptyFields } from '../../scripts/build/drop-empty-fields.js';
import { inlineConstants } from '../../scripts/build/inline-constants.js';
import { shortenNames } from '../../scripts/build/short-names.js';

/** One module's JavaScript, on one line. */
function compiled(source, transformersFor) {
  const folder = mkdtempSync(join(tmpdir(), 'blitfx-'));
  const file = join(folder, 'module.ts');
  writeFileSync(file, source);
  const options = { target: ts.ScriptTarget.ES2022, noLib: true, noCheck: true, types: [] };
  const program = ts.createProgram([file], options);
  rmSync(folder, { recursive: true });
  let output;
  const keep = (_, text) => {
    output = text;
  };
  program.emit(undefined, keep, undefined, false, transformersFor(program));
  return output.replace(/\s+/g, ' ').trim();
}

describe('inlining constants', () => {
  const inlined = (source) =>
    compiled(source, (program) => ({ before: [inlineConstants(program.getTypeChecker())] }));

  it.each([
    ['const A = 3; export const f = (x) => x * (A * 4);', 'x * (12)'],
    ['const A = -3; export const f = (x) => A ** x;', '(-3) ** x'],
    ['const A = -3; export const f = (x) => x - A;', 'x - (-3)'],
    ['const A = 2 ** 30; export const f = (x) => A ** x;', '(2 ** 30) ** x'],
    ['const A = 2 ** 30; export const f = () => -A;', '-(2 ** 30)'],
    ['const A = 3; export const f = () => A.toFixed();', '3..toFixed()'],
    ['const A = 3; export const f = (A) => A + 1;', 'A + 1'],
    ['let A = 3; export const f = () => A++;', 'A++'],
    ['const A = 3; export const f = (x) => ({ A, B: x.A });', '({ A, B: x.A })'],
  ])('keeps the meaning of %s', (source, body) => {
    expect(inlined(source).split(' => ')[1]).toBe(`${body};`);
  });

  it('declares a constant in plain digits, which a bundler can drop', () => {
    expect(inlined('export const A = 2 ** -2 / 2;')).toBe('export const A = 0.125;');
  });
});

describe('writing functions as arrows', () => {
  const rewritten = (source) => compiled(source, () => ({ after: [functionsToArrows] }));

  it('puts one before the code that calls it', () => {
    expect(rewritten('f(); export async function f() {}')).toBe(
      'export const f = async () => { }; f();',
    );
  });

  it.each([
    'export function f() { return () => this; }',
    'export function f() { return arguments; }',
    'export function* f() { }',
  ])('leaves %s', (source) => {
    expect(rewritten(source)).toBe(source);
  });
});

it('shortens a property, and no variable of the same name', () => {
  const source = 'export const f = ({ age = 1, ...pose }) => ({ age, pose: pose?.age });';
  expect(compiled(source, () => ({ after: [shortenNames] }))).toBe(
    'export const f = ({ t: age = 1, ...pose }) => ({ t: age, e: pose?.t });',
  );
});

it('drops a field only if it is public and has no value', () => {
  const source = 'export class A { empty?: number; full = 1; #own; }';
  expect(compiled(source, () => ({ after: [dropEmptyFields] }))).toBe(
    'export class A { full = 1; #own; }',
  );
});
