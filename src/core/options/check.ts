// Checks of single values. Each error names the subject, the value and what is allowed.
import type { MatrixLike } from '../math/affine.js';

/** The class of an object, unless it is plain or a minifier has taken its name. */
function kindOf(object: object): string | undefined {
  // Phaser's classes are anonymous, but its game objects say what they are.
  const { type } = object as { type?: unknown };
  const name = 'scene' in object && typeof type === 'string' ? type : object.constructor?.name;
  return name?.match(/^_?(?!Object$)([A-Z]\w{2,})/)?.[1];
}

export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  const { x, y } = value as Record<string, unknown>;
  // A sprite has an x and a y too, among much else.
  const isPoint = (x ?? y) !== undefined && Object.keys(value).length <= 4;
  if (isPoint) return `{ x: ${show(x)}, y: ${show(y)} }`;
  const kind = kindOf(value) ?? 'object';
  return `${/^([aeio]|html)/i.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** A value of the right type is out of range; anything else is of the wrong type. */
export function refuse(
  subject: string,
  allowed: string,
  value: unknown,
  isRightType?: boolean,
): never {
  throw new (isRightType ? RangeError : TypeError)(
    `${subject} must be ${allowed}, but is ${show(value)}.`,
  );
}

export function checkFinite(subject: string, value: number): void {
  if (!Number.isFinite(value)) refuse(subject, 'a finite number', value, typeof value === 'number');
}

export function checkAmount(subject: string, value: number): void {
  if (!(Number.isFinite(value) && value >= 0)) {
    refuse(subject, 'a finite number from 0 up', value, typeof value === 'number');
  }
}

export function checkObject(subject: string, value: unknown): void {
  if (typeof value !== 'object' || !value || Array.isArray(value))
    refuse(subject, 'an object', value);
}

export function checkInstance(
  subject: string,
  value: unknown,
  type: abstract new (...args: never[]) => unknown,
  allowed: string,
): void {
  if (!(value instanceof type)) refuse(subject, allowed, value);
}

/** Checks the shape only: a matrix that holds NaN, or is singular, draws nothing. */
export function checkMatrix(subject: string, matrix: MatrixLike): void {
  const isMatrix =
    typeof matrix?.a === 'number' &&
    typeof matrix.b === 'number' &&
    typeof matrix.c === 'number' &&
    typeof matrix.d === 'number' &&
    typeof matrix.tx === 'number' &&
    typeof matrix.ty === 'number';
  if (!isMatrix) refuse(subject, 'a Matrix, or an object with its a, b, c, d, tx and ty', matrix);
}

/** Refuses an engine whose `found` version is before the major and minor one that is needed. */
export function checkVersion(engine: string, found: string, major: number, minor: number): void {
  const [foundMajor, foundMinor] = found.split('.').map(Number);
  if ((foundMajor - major || foundMinor - minor) < 0) {
    throw new Error(`blitfx needs ${engine} ${major}.${minor} or later, but this is ${found}.`);
  }
}
