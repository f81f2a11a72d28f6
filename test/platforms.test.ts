// What other engines lack, or do slowly.
import { readdirSync, readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, it } from 'vitest';

const USING = `
  import { BitmapData, ResidualSurface } from 'blitfx';
  import { addCrt, Stage } from 'blitfx/stage';
  const made = [];
  {
    using bitmap = new BitmapData(1, 1), surface = new ResidualSurface(), stage = new Stage();
    using crt = addCrt(stage.camera);
    made.push(() => bitmap.width, () => stage.render(), () => crt.set({}));
  }
  globalThis.checks = made;
`;

it.each([
  ['esbuild', USING],
  [
    'TypeScript',
    ts.transpile(USING, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext }),
  ],
])(
  'disposes with `using`, compiled by %s, in an engine with no Symbol.dispose',
  async (_, contents) => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      target: 'es2022',
      write: false,
    });
    // A new realm, with a Symbol that hides what a later Node would have.
    const realm = createContext({ atob });
    runInContext(
      `const Real = Symbol;
     globalThis.Symbol = Object.assign((name) => Real(name), { for: Real.for, iterator: Real.iterator });`,
      realm,
    );
    runInContext(outputFiles[0].text, realm);
    expect(realm.checks).toHaveLength(3);
    for (const check of realm.checks) expect(check).toThrow(/disposed/);
  },
);

it('has no flat varying, which is slow on Apple GPUs', () => {
  const programs = readdirSync('src', { recursive: true }).filter((name) =>
    name.endsWith('.program.ts'),
  );
  expect(programs.length).toBeGreaterThan(5);
  expect(programs.filter((name) => /\bflat\b/.test(readFileSync(`src/${name}`, 'utf8')))).toEqual(
    [],
  );
});
