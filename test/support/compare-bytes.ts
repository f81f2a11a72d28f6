// `toEqual` takes a microsecond or more over each element of a typed array. Arrays with the same bytes
// pass at once, and all others are left to it, so that a failure still shows the difference.
import { expect } from 'vitest';

const bytesOf = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength);

expect.addEqualityTesters([
  (first, second) => {
    const areAlike = ArrayBuffer.isView(first) && first.constructor === second?.constructor;
    return (areAlike && bytesOf(first).equals(bytesOf(second))) || undefined;
  },
]);
