// The LZW table of the lossy GIF compressor, stored as a tree. A string's children are the strings
// that extend it by one index. Their last colours are kept in groups (see palette.ts).
import { NODE_BYTES, NODES, TABLE_SIZE } from './layout';
import { copyLane, FAR_AWAY, IS_KEPT, IS_LEAF, paletteLane, TAG } from './palette';

export const CODE_MASK: i32 = TABLE_SIZE - 1;
export const NO_CODE: i32 = -1;

/** A string of the table. It takes NODE_BYTES, and starts with the group of its first children. */
export class StringNode {
  groupStart!: v128;
  groupEnd!: v128;
  /** The coordinates of the string's last colour. */
  color!: u64;
  /**
   * Adding this to a child's colour gives the error after the child's last pixel. It is set when a
   * search extends the string, which one search does at most once.
   */
  offset!: u64;
  /** The node whose `offset` applies to this string. */
  parent!: usize;
  /** A node that holds a group of further children, or 0. */
  overflow!: usize;
  /** The address of this string's lane in a group of its parent. */
  lane!: usize;
  /** The child that extends the string by the transparent index. */
  keptChild!: i16;
  /** The lane for the next child. Lanes 4 to 7 are those of `overflow`. */
  nextLane!: u8;
  firstIndex!: u8;
}

export function nodeAt(address: usize): StringNode {
  return changetype<StringNode>(address);
}

export function addressOf(code: i32): usize {
  return NODES + code * NODE_BYTES;
}

/** Returns the coordinates of the error after a string's last pixel. */
export function errorAfter(address: usize): v128 {
  const color = v128.load64_zero(address, offsetof<StringNode>('color'));
  return i16x8.add(color, v128.load64_zero(nodeAt(address).parent, offsetof<StringNode>('offset')));
}

/** The next unused node for an overflowing group. */
let spareNode: usize = 0;

/** Makes a node with no children, whose last pixel has no error. */
function resetNode(address: usize): void {
  const node = nodeAt(address);
  node.groupStart = i32x4.splat(FAR_AWAY);
  node.groupEnd = i32x4.splat(0);
  node.color = 0;
  node.offset = 0;
  node.parent = addressOf(TABLE_SIZE);
  node.overflow = 0;
  node.keptChild = <i16>NO_CODE;
  node.nextLane = 0;
}

/** Makes the node of a string that extends `parent`, and whose last colour is in `lane`. */
function createString(code: i32, parent: usize, lane: usize): void {
  const address = addressOf(code);
  const node = nodeAt(address);
  resetNode(address);
  node.lane = lane;
  const keptFlag = load<u16>(lane, TAG) & IS_KEPT;
  store<u16>(lane, code | keptFlag | IS_LEAF, TAG);
  if (keptFlag) {
    nodeAt(parent).keptChild = <i16>code;
  } else {
    node.color = <u64>load<u32>(lane) | ((<u64>load<u16>(lane, 16)) << 32);
    node.parent = parent;
  }
}

/**
 * Leaves only the strings of one index. GIF reserves two codes, whose nodes are put to use here:
 * `clearCode` never has children, and the code after it is the empty string, the root of the tree.
 * The root's two groups are filled by each search.
 */
export function clearTable(paletteLength: i32, clearCode: i32): void {
  const root = addressOf(clearCode + 1);
  resetNode(addressOf(TABLE_SIZE));
  resetNode(addressOf(clearCode));
  resetNode(root);
  spareNode = addressOf(TABLE_SIZE + 1);
  addOverflow(root);
  for (let index = 0; index <= paletteLength; index++) {
    createString(index, root, paletteLane(index));
    nodeAt(addressOf(index)).firstIndex = <u8>index;
  }
}

function addOverflow(address: usize): void {
  resetNode(spareNode);
  nodeAt(spareNode).overflow = nodeAt(address).overflow;
  nodeAt(address).overflow = spareNode;
  spareNode += NODE_BYTES;
}

/** Adds the string `code`, which is the string `prefix` followed by `index`. */
export function addString(code: i32, prefix: i32, index: i32): void {
  const address = addressOf(prefix);
  const parent = nodeAt(address);
  const laneNumber = <i32>parent.nextLane;
  if (laneNumber === 4) addOverflow(address);
  parent.nextLane = <u8>(laneNumber === 7 ? 4 : laneNumber + 1);
  const lane = (laneNumber < 4 ? address : parent.overflow) + (laneNumber & 3) * 4;
  copyLane(lane, paletteLane(index));
  createString(code, address, lane);
  nodeAt(addressOf(code)).firstIndex = parent.firstIndex;
  store<u16>(parent.lane, load<u16>(parent.lane, TAG) & ~IS_LEAF, TAG);
}
