import { checkFinite, throwInvalid } from '../core/options/check.js';

/**
 * Copies properties to `target`, after checking that each one exists there and has the right type.
 * `kind` names the class in error messages.
 */
export function assignProperties(kind: string, target: object, properties: object): void {
  if (typeof properties !== 'object' || properties === null) {
    throwInvalid(`${kind} properties`, 'an object', properties);
  }
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    const type = typeof target[name as keyof object];
    const subject = `${kind} property "${name}"`;
    if (type === 'undefined' || type === 'function') {
      throw new TypeError(`${kind} has no property "${name}".`);
    }
    if (type === 'number') checkFinite(subject, value);
    else if (typeof value !== type)
      throwInvalid(subject, type === 'object' ? 'an object' : `a ${type}`, value);
  }
  for (const [name, value] of given) Object.assign(target, { [name]: value });
}

export function checkRange(subject: string, value: number, min: number, max: number): void {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    throwInvalid(subject, `a number from ${min} to ${max}`, value, typeof value === 'number');
  }
}

/** Throws unless `name` is the value of one of `constants`. It allocates only to throw. */
export function checkName(subject: string, name: string, constants: Record<string, string>): void {
  for (const key in constants) if (constants[key] === name) return;
  const allowed = `one of ${Object.values(constants).join(', ')}`;
  throwInvalid(subject, allowed, name, typeof name === 'string');
}

export function removeFrom<Item>(list: Item[], item: Item): void {
  const index = list.lastIndexOf(item);
  if (index >= 0) list.splice(index, 1);
}
