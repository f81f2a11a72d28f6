/**
 * Where dust goes among `siblings`, which were the object and those in front of it. A host asks only
 * before the next frame, so that a loop over a container's children can dissolve each of them.
 */
export function indexBehind<Child>(children: readonly Child[], siblings: readonly Child[]): number {
  const first = siblings.find((sibling) => children.includes(sibling));
  return first ? children.indexOf(first) : children.length;
}
