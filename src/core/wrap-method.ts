type Method = (...args: never[]) => unknown;

/**
 * Wraps a method of one object, for cases where an engine offers no hook. `around` is called
 * instead of the method, and receives the original method followed by the arguments.
 *
 * Returns a function that restores the engine's own method. If other code has wrapped the method in
 * the meantime, that wrapper stays in place, and ours just passes calls through.
 */
export function wrapMethod<Name extends string, Owner extends Record<Name, Method>>(
  owner: Owner,
  name: Name,
  around: (
    callOriginal: (...args: Parameters<Owner[Name]>) => ReturnType<Owner[Name]>,
    ...args: Parameters<Owner[Name]>
  ) => ReturnType<Owner[Name]>,
): () => void {
  const original = owner[name];
  const callOriginal = original.bind(owner) as Parameters<typeof around>[0];
  let isActive = true;
  const wrapper: Method = (...args: Parameters<Owner[Name]>) =>
    isActive ? around(callOriginal, ...args) : callOriginal(...args);
  owner[name] = wrapper as Owner[Name];
  return () => {
    isActive = false;
    if (owner[name] === wrapper) owner[name] = original;
  };
}
