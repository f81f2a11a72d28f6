// Only `optionSpecs`, which is precomputed, shows an option's meaning. They would cost a bundle 1.6 KB.
import ts from 'typescript';

export function dropMeanings(context) {
  const visit = (original) => {
    if (ts.isPropertyAssignment(original) && original.name.text === 'meaning') return [];
    const node = ts.visitEachChild(original, visit, context);
    // Of `{ ...number(1), meaning }`, only the call is left.
    const isBare = node !== original && node.properties?.length === 1;
    return isBare && ts.isSpreadAssignment(node.properties[0])
      ? node.properties[0].expression
      : node;
  };
  return visit;
}
