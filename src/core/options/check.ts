// Validation of single values. Each error message gives the name of the value (the `subject`), what
// is allowed, and what was received.
import type { MatrixLike } from '../math/affine.js';

/**
 * Returns the name of an object's class. Returns undefined for a plain object, and for a name that
 * looks minified.
 */
function classNameOf(object: object): string | undefined {
  // Phaser's classes are anonymous, but its game objects have a `type` that names the class.
  const { type } = object as { type?: unknown };
  const name = 'scene' in object && typeof type === 'string' ? type : object.constructor?.name;
  return name?.match(/^_?(?!Object$)([A-Z]\w{2,})/)?.[1];
}

/** Describes a value for an error message, such as `"abc"`, `{ x: 1, y: 2 }` or `a Sprite`. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(describeValue).join(', ')}]`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  const { x, y } = value as Record<string, unknown>;
  // A sprite has an x and a y too, so only an object with few keys is printed as a point.
  const isPoint = (x ?? y) !== undefined && Object.keys(value).length <= 4;
  if (isPoint) return `{ x: ${describeValue(x)}, y: ${describeValue(y)} }`;
  const className = classNameOf(value) ?? 'object';
  return `${/^([aeio]|html)/i.test(className) ? 'an' : 'a'} ${className}`;
}

/**
 * Throws the error for an invalid value: a RangeError if the value has the right type, and a
 * TypeError otherwise. `allowed` completes the sentence "`subject` must be …".
 */
export function throwInvalid(
  subject: string,
  allowed: string,
  value: unknown,
  isRightType?: boolean,
): never {
  throw new (isRightType ? RangeError : TypeError)(
    `${subject} must be ${allowed}, but is ${describeValue(value)}.`,
  );
}

export function checkFinite(subject: string, value: number): void {
  if (!Number.isFinite(value))
    throwInvalid(subject, 'a finite number', value, typeof value === 'number');
}

export function checkNonNegative(subject: string, value: number): void {
  if (!(Number.isFinite(value) && value >= 0)) {
    throwInvalid(subject, 'a finite number from 0 up', value, typeof value === 'number');
  }
}

export function checkObject(subject: string, value: unknown): void {
  if (typeof value !== 'object' || !value || Array.isArray(value))
    throwInvalid(subject, 'an object', value);
}

export function checkInstance(
  subject: string,
  value: unknown,
  type: abstract new (...args: never[]) => unknown,
  allowed: string,
): void {
  if (!(value instanceof type)) throwInvalid(subject, allowed, value);
}

/**
 * Checks only that the six fields are numbers. A matrix that is singular or holds NaN is not an
 * error, and simply draws nothing.
 */
export function checkMatrix(subject: string, matrix: MatrixLike): void {
  const isMatrix =
    typeof matrix?.a === 'number' &&
    typeof matrix.b === 'number' &&
    typeof matrix.c === 'number' &&
    typeof matrix.d === 'number' &&
    typeof matrix.tx === 'number' &&
    typeof matrix.ty === 'number';
  if (!isMatrix)
    throwInvalid(subject, 'a Matrix, or an object with its a, b, c, d, tx and ty', matrix);
}

/** Throws if the engine's version, `found`, is older than `major`.`minor`. */
export function checkVersion(engine: string, found: string, major: number, minor: number): void {
  const [foundMajor, foundMinor] = found.split('.').map(Number);
  if ((foundMajor - major || foundMinor - minor) < 0) {
    throw new Error(`blitfx needs ${engine} ${major}.${minor} or later, but this is ${found}.`);
  }
}
