// A public field with no initial value is only a type to us, but TypeScript would still write its name.
import ts from 'typescript';

export function dropEmptyFields(context) {
  const visit = (node) =>
    ts.isPropertyDeclaration(node) && !node.initializer && !ts.isPrivateIdentifier(node.name)
      ? undefined
      : ts.visitEachChild(node, visit, context);
  return visit;
}
