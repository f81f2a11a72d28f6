// Shortens the names of internal properties, which no bundler can do: it cannot tell them from public
// ones. A name here is replaced wherever browser code uses it for a property. test/build/short-names.test.ts
// checks that none is public or an engine's, and that no object gets the same letter twice.
import ts from 'typescript';

const LETTERS = 'etronsiahlfupgmvk';

/** Each line is one kind of object that users never hold. */
const ON_HIDDEN_OBJECTS = [
  'pose age',
  'pivotLeft pivotTop travelled instant',
  'sourceWidth sourceHeight texels level',
  'redTint greenTint blueTint',
  'box sheet cellKeys',
  'particles flight sheets boxes',
  'xs ys fromColors toColors arcs waves',
  'spread burstStart burstEnd gatherStart gatherEnd colorStart colorEnd burstTravel returnSide',
  'slopeX slopeY probe',
  'leg forward inverse isAligned shiftX shiftY fineShiftX fineShiftY slack pointerX pointerY pointerStrength',
  'heldArea follow commit stamps window fit shows',
  'drawMesh findSuite findTexture',
  'generation countUser prepare',
  'begin addQuad flush quad',
];

/** These get a `$`, so that they cannot meet a field of a user's subclass or of an engine's class. */
const ON_PUBLIC_CLASSES =
  'own onRestore legs ghostAt tick checkAlive locate placement sourceAlpha globalPlacement ready build drawTrail keepBehind isStamping ghostSlots';

const lettered = (names, prefix = '') =>
  names.split(' ').map((name, index) => [name, prefix + LETTERS[index]]);

export const SHORT_NAMES = new Map([
  ...ON_HIDDEN_OBJECTS.flatMap((names) => lettered(names)),
  ...lettered(ON_PUBLIC_CLASSES, '$'),
]);

export function shortenNames(context) {
  const { factory } = context;
  const shortened = (name) =>
    ts.isIdentifier(name) && SHORT_NAMES.has(name.text)
      ? factory.createIdentifier(SHORT_NAMES.get(name.text))
      : undefined;
  const visit = (original) => {
    const node = ts.visitEachChild(original, visit, context);
    if (ts.isShorthandPropertyAssignment(node)) {
      const name = shortened(node.name);
      return name ? factory.createPropertyAssignment(name, node.name) : node;
    }
    if (ts.isObjectBindingPattern(node)) {
      const elements = node.elements.map((element) => {
        const key = !element.dotDotDotToken && shortened(element.propertyName ?? element.name);
        return key
          ? factory.createBindingElement(undefined, key, element.name, element.initializer)
          : element;
      });
      return factory.updateObjectBindingPattern(node, elements);
    }
    const hasKey =
      ts.isPropertyAccessExpression(node) ||
      ts.isClassElement(node) ||
      ts.isObjectLiteralElement(node);
    const name = hasKey && node.name && shortened(node.name);
    if (!name) return node;
    return ts.visitEachChild(node, (child) => (child === node.name ? name : child), context);
  };
  return visit;
}
