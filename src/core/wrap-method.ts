type Method = (...args: never[]) => unknown;

/**
 * Has `around` stand in for a method of one object, where an engine has no hook. It returns the
 * undoing, which leaves alone whatever has wrapped the method since.
 */
export function wrapMethod<Name extends string, Owner extends Record<Name, Method>>(
  owner: Owner,
  name: Name,
  around: (
    inner: (...args: Parameters<Owner[Name]>) => ReturnType<Owner[Name]>,
    ...args: Parameters<Owner[Name]>
  ) => ReturnType<Owner[Name]>,
): () => void {
  const original = owner[name];
  const inner = original.bind(owner) as Parameters<typeof around>[0];
  let isOn = true;
  const wrapper: Method = (...args: Parameters<Owner[Name]>) =>
    isOn ? around(inner, ...args) : inner(...args);
  owner[name] = wrapper as Owner[Name];
  return () => {
    isOn = false;
    if (owner[name] === wrapper) owner[name] = original;
  };
}
