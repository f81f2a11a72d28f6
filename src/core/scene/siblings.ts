/**
 * Returns the index in `children` that is just behind an object. `siblings` lists that object and
 * those in front of it as they were earlier, so the place is found even if some have been removed.
 */
export function indexBehind<Child>(children: readonly Child[], siblings: readonly Child[]): number {
  const first = siblings.find((sibling) => children.includes(sibling));
  return first ? children.indexOf(first) : children.length;
}
