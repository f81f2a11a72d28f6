/**
 * Returns the index in `children` at which to insert something just behind an object. `siblings` is
 * an earlier list of that object and the children in front of it, so the position can still be
 * found after some of them, or the object itself, have been removed.
 */
export function indexBehind<Child>(children: readonly Child[], siblings: readonly Child[]): number {
  const first = siblings.find((sibling) => children.includes(sibling));
  return first ? children.indexOf(first) : children.length;
}
