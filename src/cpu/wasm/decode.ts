// The build embeds each WebAssembly module as printable ASCII, with one character for most bytes.
// Base64 would hide repeated bytes from gzip, and add 12 kB to a download. Hexadecimal adds 3.

/** The characters from `#` to `~` stand for the bytes 0 to 91. */
const FIRST_DIGIT = 35;
const DIGITS = 92;
/** Before a digit, a space adds 92 to its byte, and `!` adds 184. */
const FIRST_PREFIX = 32;

export function decodeBytes(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < FIRST_DIGIT) bytes[length] = (code - FIRST_PREFIX + 1) * DIGITS;
    else bytes[length++] += code - FIRST_DIGIT;
  }
  return bytes.subarray(0, length);
}
