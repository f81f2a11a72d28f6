// GIF's LZW: codes of growing width, packed from the low bit, with a fresh table after 4096.

export const TABLE_SIZE = 4096;

/** Packs codes, and numbers the string that each one adds to the table. */
export class CodeWriter {
  readonly #out: Uint8Array;
  readonly #depth: number;
  #next: number;
  #width: number;
  #bits = 0;
  #filled = 0;
  #length = 0;

  /** `depth` is the bits of an index. */
  constructor(pixelCount: number, depth: number) {
    this.#out = new Uint8Array(Math.ceil(pixelCount * 1.51) + 16);
    this.#depth = depth;
    this.#next = (1 << depth) + 2;
    this.#width = depth + 1;
    this.#pack(1 << depth);
  }

  /** Gives the code of this string and one index more, or 0 if the table was full and is now empty. */
  write(code: number): number {
    this.#packString(code);
    if (this.#next < TABLE_SIZE) return this.#next++;
    this.#pack(1 << this.#depth);
    this.#next = (1 << this.#depth) + 2;
    this.#width = this.#depth + 1;
    return 0;
  }

  finish(lastCode: number): Uint8Array {
    this.#packString(lastCode);
    this.#pack((1 << this.#depth) + 1);
    if (this.#filled > 0) this.#out[this.#length++] = this.#bits;
    return this.#out.subarray(0, this.#length);
  }

  #packString(code: number): void {
    this.#pack(code);
    if (this.#next === 1 << this.#width && this.#width < 12) this.#width++;
  }

  #pack(code: number): void {
    let bits = this.#bits | (code << this.#filled);
    let filled = this.#filled + this.#width;
    for (; filled >= 8; filled -= 8, bits >>>= 8) this.#out[this.#length++] = bits;
    this.#bits = bits;
    this.#filled = filled;
  }
}

export function compress(indices: Uint8Array, depth: number): Uint8Array {
  const writer = new CodeWriter(indices.length, depth);
  // Each slot holds a string's prefix code and last index, above its own 12-bit code.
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
