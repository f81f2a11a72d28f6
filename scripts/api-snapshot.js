// Compares the public types in dist/ with the snapshots in api/. With --update, the script rewrites
// the snapshots instead.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).filter(([, target]) => target.types);
const program = ts.createProgram(
  entries.map(([, target]) => target.types),
  { module: ts.ModuleKind.NodeNext, skipLibCheck: true },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const original = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const exportsOf = (path) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));

/** Returns the top-level statements in dist/ that declare a symbol. */
function statementsOf(symbol) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter((node) => node.parent && ts.isSourceFile(node.parent))
    .filter((node) => resolve(node.parent.fileName).startsWith(resolve('dist')));
}

/**
 * Returns an entry's snapshot: its exported names, and then every declaration that they refer to,
 * directly or not. Declarations in `covered` are left out, and the rest are added to `covered`.
 */
function describe(path, covered) {
  const texts = [];
  const include = (symbol) => {
    for (const statement of statementsOf(original(symbol))) {
      if (covered.has(statement)) continue;
      covered.add(statement);
      const text = printer.printNode(ts.EmitHint.Unspecified, statement, statement.parent);
      // Paths inside dist/ are not public, so moving a module must not change the snapshot.
      texts.push(text.replace(/^(export )?(declare )?/, '').replace(/import\("\..*?"\)\./g, ''));
      visit(statement);
    }
  };
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) include(symbol);
    ts.forEachChild(node, visit);
  };
  const symbols = exportsOf(path);
  symbols.forEach(include);
  const names = symbols.map(({ name }) => `export ${name}`).sort();
  return `${[names.join('\n'), ...texts.sort()].join('\n\n')}\n`;
}

const coveredByRoot = new Set();
for (const [name, { types }] of entries) {
  const isRoot = name === '.';
  const file = `api/${isRoot ? 'blitfx' : name.slice(2)}.txt`;
  const current = describe(types, isRoot ? coveredByRoot : new Set(coveredByRoot));
  if (process.argv.includes('--update')) {
    mkdirSync('api', { recursive: true });
    writeFileSync(file, current);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== current) {
    console.error(
      `The public types differ from ${file}. Run "npm run api -- --update" and review.`,
    );
    process.exitCode = 1;
  }
}
