// A Graphics object has no bounds, so they are worked out from its list of commands.
import { type Affine, concatAffine, createAffine } from '../../core/math/affine.js';
import { type Box, emptyBox, growBox, mapBox } from '../../core/math/box.js';
import { localMatrix } from './transform.js';

/** The codes of Phaser's graphics/Commands.js, which it does not export, with their arguments' count. */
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

/** In widths of its line, how far a corner may reach from its point. */
export const MITER_REACH = 2;

function moveOf(kind: string, [first, second]: number[]): Affine {
  const pose = { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 };
  if (kind === 'translate') Object.assign(pose, { x: first, y: second });
  else if (kind === 'scale') Object.assign(pose, { scaleX: first, scaleY: second });
  else pose.rotation = first;
  return localMatrix(createAffine(), pose);
}

/** In the object's own coordinates. Undefined if a command is not known. */
export function graphicsBox(commands: readonly number[]): Box | undefined {
  const box = emptyBox();
  const saved: Affine[] = [];
  let matrix = createAffine();
  let reach = 0;
  const include = (x: number, y: number, width = 0, height = 0): void => {
    const part = mapBox({ left: x, top: y, right: x + width, bottom: y + height }, matrix);
    growBox(box, part.left, part.top, part.right, part.bottom);
  };
  for (let at = 0; at < commands.length; ) {
    if (!COMMANDS[commands[at]]) return undefined;
    const [kind, length] = COMMANDS[commands[at++]];
    const args = commands.slice(at, at + length);
    const [x, y, size, height] = args;
    at += length;
    if (kind === 'points') for (let i = 0; i < length; i += 2) include(args[i], args[i + 1]);
    else if (kind === 'rectangle') include(x, y, size, height);
    else if (kind === 'arc') include(x - size, y - size, 2 * size, 2 * size);
    else if (kind === 'line') reach = Math.max(reach, MITER_REACH * args[0]);
    else if (kind === 'save') saved.push(matrix);
    else if (kind === 'restore') matrix = saved.pop() ?? matrix;
    else if (kind) matrix = concatAffine(createAffine(), moveOf(kind, args), matrix);
  }
  // Edges are antialiased over one more pixel.
  growBox(
    box,
    box.left - reach - 1,
    box.top - reach - 1,
    box.right + reach + 1,
    box.bottom + reach + 1,
  );
  return box;
}
