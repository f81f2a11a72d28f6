/**
 * Keeps one reference-counted resource for each owner, such as one device for each WebGL context.
 * The resource is created for its first user and disposed of when the last user releases it.
 */
export class SharedResources<Owner extends object, Resource extends { dispose(): void }> {
  readonly #create: (owner: Owner) => Resource;
  readonly #entries = new WeakMap<Owner, { readonly resource: Resource; users: number }>();

  constructor(create: (owner: Owner) => Resource) {
    this.#create = create;
  }

  /** Match each call with one call of `release`. */
  acquire(owner: Owner): Resource {
    const entry = this.#entries.get(owner) ?? { resource: this.#create(owner), users: 0 };
    this.#entries.set(owner, entry);
    entry.users++;
    return entry.resource;
  }

  release(owner: Owner): void {
    const entry = this.#entries.get(owner);
    if (!entry || --entry.users > 0) return;
    this.#entries.delete(owner);
    entry.resource.dispose();
  }
}
