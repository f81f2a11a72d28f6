/** Writes bytes as the text that `src/cpu/wasm/decode.ts` describes and reads. */
export function encodeBytes(bytes) {
  const prefixes = ['', ' ', '!'];
  const codeOf = (byte) => prefixes[Math.floor(byte / 92)] + String.fromCharCode(35 + (byte % 92));
  return Array.from(bytes, codeOf).join('');
}
