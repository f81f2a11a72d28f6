// Writes a module's functions as arrows, which a minifier joins into one short declaration. They go
// first, where they were hoisted to; the linter forbids the import cycles that could call one sooner.
import ts from 'typescript';

const usesOwnScope = (node) =>
  node.kind === ts.SyntaxKind.ThisKeyword ||
  (ts.isIdentifier(node) && node.text === 'arguments') ||
  ts.forEachChild(node, usesOwnScope);

const canBeArrow = (node) =>
  ts.isFunctionDeclaration(node) && !node.asteriskToken && !usesOwnScope(node);

export function functionsToArrows({ factory }) {
  const toArrow = ({ modifiers = [], name, parameters, body }) => {
    const only = (kind) => modifiers.filter((modifier) => modifier.kind === kind);
    const async = only(ts.SyntaxKind.AsyncKeyword);
    const arrow = factory.createArrowFunction(
      async,
      undefined,
      parameters,
      undefined,
      undefined,
      body,
    );
    const declaration = factory.createVariableDeclaration(name, undefined, undefined, arrow);
    return factory.createVariableStatement(
      only(ts.SyntaxKind.ExportKeyword),
      factory.createVariableDeclarationList([declaration], ts.NodeFlags.Const),
    );
  };
  return (file) => {
    const imports = file.statements.filter(ts.isImportDeclaration);
    const functions = file.statements.filter(canBeArrow);
    const rest = file.statements.filter(
      (node) => !ts.isImportDeclaration(node) && !canBeArrow(node),
    );
    return factory.updateSourceFile(file, [...imports, ...functions.map(toArrow), ...rest]);
  };
}
