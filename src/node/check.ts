// Option checks that the option declarations in src/core/options cannot express.
import { checkInstance, throwInvalid } from '../core/options/check.js';

export function checkPath(subject: string, path: unknown): void {
  if (typeof path !== 'string' || path === '' || path.includes('\0')) {
    throwInvalid(subject, 'the path of a file', path);
  }
}

export function checkOptionNames(owner: string, options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throwInvalid(`${owner} options`, 'an object', options);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(
      `${owner} has no option "${unknown}". Its options are ${known.join(', ')}.`,
    );
  }
}

export function checkSignal(owner: string, signal: unknown): void {
  if (signal === undefined) return;
  checkInstance(`${owner} option "signal"`, signal, AbortSignal, 'an AbortSignal');
}
