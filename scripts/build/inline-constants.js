// Puts the value of each named number where it is used. A bundler keeps most of these names, and
// each costs more than the number that it stands for.
import ts from 'typescript';

const OPERATORS = {
  [ts.SyntaxKind.PlusToken]: (a, b) => a + b,
  [ts.SyntaxKind.MinusToken]: (a, b) => a - b,
  [ts.SyntaxKind.AsteriskToken]: (a, b) => a * b,
  [ts.SyntaxKind.SlashToken]: (a, b) => a / b,
  [ts.SyntaxKind.AsteriskAsteriskToken]: (a, b) => a ** b,
};

const isConstant = (name) => /^[A-Z][A-Z\d_]*$/.test(name?.text);

export function inlineConstants(checker) {
  function valueOfName(name) {
    if (!isConstant(name)) return Number.NaN;
    const symbol = checker.getSymbolAtLocation(name);
    const isAlias = symbol?.flags & ts.SymbolFlags.Alias;
    const declaration = (isAlias ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
    if (!declaration) return Number.NaN;
    const file = declaration.getSourceFile();
    // WebGL's numbers are fixed by its standard. An engine may change its own.
    if (file.isDeclarationFile) {
      return evaluate(file.fileName.endsWith('/lib.dom.d.ts') && declaration.type?.literal);
    }
    return evaluate(
      ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const && declaration.initializer,
    );
  }

  /** NaN for anything but a constant. */
  function evaluate(node) {
    if (!node) return Number.NaN;
    if (ts.isNumericLiteral(node)) return Number(node.text);
    if (node.operator === ts.SyntaxKind.MinusToken) return -evaluate(node.operand);
    if (ts.isIdentifier(node)) return valueOfName(node);
    if (ts.isPropertyAccessExpression(node)) return valueOfName(node.name);
    const operator = ts.isBinaryExpression(node) && OPERATORS[node.operatorToken.kind];
    return operator ? operator(evaluate(node.left), evaluate(node.right)) : Number.NaN;
  }

  const isRead = (node) =>
    ts.isPropertyAccessExpression(node) ||
    (ts.isIdentifier(node) && node.parent && node.parent.name !== node);

  return (context) => {
    const { factory } = context;
    // The printer leaves out the brackets that a minus needs before `**`.
    const digits = (value) =>
      value < 0
        ? factory.createParenthesizedExpression(factory.createPrefixMinus(digits(-value)))
        : factory.createNumericLiteral(value);
    const shortest = (value) => {
      const power = Math.log2(value);
      return Number.isInteger(power) && (power > 16 || power < -4)
        ? factory.createExponent(digits(2), digits(power))
        : digits(value);
    };
    const visit = (node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return node;
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node;
      const value = evaluate(node);
      // A bundler drops an unused constant only if it is written without an operator.
      const isDeclared = node.parent?.initializer === node && isConstant(node.parent.name);
      if (isDeclared && Number.isFinite(value)) return digits(value);
      const isShorter = ts.isBinaryExpression(node)
        ? Number.isInteger(value)
        : isRead(node) && Number.isFinite(value);
      return isShorter ? shortest(value) : ts.visitEachChild(node, visit, context);
    };
    return visit;
  };
}
