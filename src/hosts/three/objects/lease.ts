// Resources that are shared by a description of their contents, and freed with their last user.

interface Resource {
  dispose(): void;
}

export interface Lease<Value> extends Resource {
  readonly value: Value;
}

const entries = new Map<string, { readonly value: Resource; users: number }>();

export function lease<Value extends Resource>(key: string, create: () => Value): Lease<Value> {
  const entry = entries.get(key) ?? { value: create(), users: 0 };
  entries.set(key, entry);
  entry.users++;
  return {
    value: entry.value as Value,
    dispose(): void {
      if (--entry.users > 0) return;
      entries.delete(key);
      entry.value.dispose();
    },
  };
}
