// A Graphics object has no bounds, so they are worked out from its list of commands.
import { type Affine, concatAffine, createAffine } from '../../core/math/affine.js';
import { type Box, emptyBox, growBox, transformBox } from '../../core/math/box.js';
import { localMatrix } from './transform.js';

/**
 * Maps each opcode in Phaser's graphics/Commands.js, which is not exported, to its kind and its
 * number of arguments. An empty kind means that the command does not affect the bounds.
 */
const COMMANDS: Readonly<Record<number, readonly [kind: string, length: number]>> = {
  0: ['arc', 7],
  1: ['', 0],
  2: ['', 0],
  3: ['rectangle', 4],
  4: ['points', 2],
  5: ['points', 2],
  6: ['line', 3],
  7: ['', 2],
  8: ['', 0],
  9: ['', 0],
  10: ['points', 6],
  11: ['points', 6],
  14: ['save', 0],
  15: ['restore', 0],
  16: ['translate', 2],
  17: ['scale', 2],
  18: ['rotate', 1],
  21: ['', 8],
  22: ['line', 6],
  23: ['', 1],
  24: ['', 5],
  25: ['', 5],
  26: ['line', 6],
  27: ['line', 6],
  28: ['', 1],
};

/** How far a mitred corner may extend beyond its point, in line widths. */
export const MITER_EXTENT = 2;

function commandMatrix(kind: string, [first, second]: number[]): Affine {
  const pose = { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 };
  if (kind === 'translate') Object.assign(pose, { x: first, y: second });
  else if (kind === 'scale') Object.assign(pose, { scaleX: first, scaleY: second });
  else pose.rotation = first;
  return localMatrix(createAffine(), pose);
}

/**
 * Returns the bounds of a command list in the object's own coordinates, or undefined if the list
 * holds an unknown command.
 */
export function graphicsBox(commands: readonly number[]): Box | undefined {
  const box = emptyBox();
  const saved: Affine[] = [];
  let matrix = createAffine();
  let strokeMargin = 0;
  const include = (x: number, y: number, width = 0, height = 0): void => {
    const part = transformBox({ left: x, top: y, right: x + width, bottom: y + height }, matrix);
    growBox(box, part.left, part.top, part.right, part.bottom);
  };
  for (let index = 0; index < commands.length; ) {
    if (!COMMANDS[commands[index]]) return undefined;
    const [kind, length] = COMMANDS[commands[index++]];
    const args = commands.slice(index, index + length);
    const [x, y, size, height] = args;
    index += length;
    if (kind === 'points') for (let i = 0; i < length; i += 2) include(args[i], args[i + 1]);
    else if (kind === 'rectangle') include(x, y, size, height);
    else if (kind === 'arc') include(x - size, y - size, 2 * size, 2 * size);
    else if (kind === 'line') strokeMargin = Math.max(strokeMargin, MITER_EXTENT * args[0]);
    else if (kind === 'save') saved.push(matrix);
    else if (kind === 'restore') matrix = saved.pop() ?? matrix;
    else if (kind) matrix = concatAffine(createAffine(), commandMatrix(kind, args), matrix);
  }
  // Edges are antialiased over one more pixel.
  growBox(
    box,
    box.left - strokeMargin - 1,
    box.top - strokeMargin - 1,
    box.right + strokeMargin + 1,
    box.bottom + strokeMargin + 1,
  );
  return box;
}
