// GIF's LZW compression. Codes grow in width as the table fills, and are packed from the low bit
// up. The table is cleared when it reaches 4096 entries.
import { TABLE_SIZE } from '../../generated/kernels/gif-layout.js';

/**
 * Packs codes into bytes, and assigns the code of each new table entry. Two codes are reserved: `1
 * << depth` clears the table, and the code after it ends the data.
 */
export class CodeWriter {
  readonly #out: Uint8Array;
  readonly #depth: number;
  #nextCode: number;
  #codeWidth: number;
  #bits = 0;
  #bitCount = 0;
  #length = 0;

  /** `depth` is the number of bits in a palette index. */
  constructor(pixelCount: number, depth: number) {
    // At worst each pixel takes one 12-bit code, which is 1.5 bytes, plus the clear codes.
    this.#out = new Uint8Array(Math.ceil(pixelCount * 1.51) + 16);
    this.#depth = depth;
    this.#nextCode = (1 << depth) + 2;
    this.#codeWidth = depth + 1;
    this.#pack(1 << depth);
  }

  /**
   * Writes a string's code. Returns the code of the new table entry, which is that string plus the
   * next index. Returns 0 if the table was full and has been cleared.
   */
  write(code: number): number {
    this.#packString(code);
    if (this.#nextCode < TABLE_SIZE) return this.#nextCode++;
    this.#pack(1 << this.#depth);
    this.#nextCode = (1 << this.#depth) + 2;
    this.#codeWidth = this.#depth + 1;
    return 0;
  }

  finish(lastCode: number): Uint8Array {
    this.#packString(lastCode);
    this.#pack((1 << this.#depth) + 1);
    if (this.#bitCount > 0) this.#out[this.#length++] = this.#bits;
    return this.#out.subarray(0, this.#length);
  }

  #packString(code: number): void {
    this.#pack(code);
    if (this.#nextCode === 1 << this.#codeWidth && this.#codeWidth < 12) this.#codeWidth++;
  }

  #pack(code: number): void {
    let bits = this.#bits | (code << this.#bitCount);
    let bitCount = this.#bitCount + this.#codeWidth;
    for (; bitCount >= 8; bitCount -= 8, bits >>>= 8) this.#out[this.#length++] = bits;
    this.#bits = bits;
    this.#bitCount = bitCount;
  }
}

export function compress(indices: Uint8Array, depth: number): Uint8Array {
  const writer = new CodeWriter(indices.length, depth);
  // An open-addressing hash table. Each slot holds a string's prefix code and last index, above the
  // string's own 12-bit code.
  const table = new Int32Array(1 << 14);
  let prefix = indices[0];
  for (let i = 1; i < indices.length; i++) {
    const key = (prefix << 8) | indices[i];
    let slot = Math.imul(key, 0x9e3779b1) >>> 18;
    while (table[slot] !== 0 && table[slot] >>> 12 !== key) slot = (slot + 1) & 0x3fff;
    if (table[slot] !== 0) {
      prefix = table[slot] & 0xfff;
      continue;
    }
    const added = writer.write(prefix);
    if (added) table[slot] = (key << 12) | added;
    else table.fill(0);
    prefix = indices[i];
  }
  return writer.finish(prefix);
}
