import { resolveOptions } from '../core/options/resolve.js';
import type { OptionSpec, OptionSpecs, Resolved } from '../core/options/spec.js';

/**
 * Checks one object that holds a model's options and a host's, so that an error lists them all.
 * Returns the model's as they were given, since its presets need to know, and the host's resolved.
 */
export function splitOptions<Options extends object, HostSpecs extends Record<string, OptionSpec>>(
  owner: string,
  modelSpecs: Record<string, OptionSpec>,
  hostSpecs: HostSpecs,
  given: Options,
): [model: Omit<Options, keyof HostSpecs>, host: Resolved<Options, HostSpecs>] {
  const rest = { ...given };
  for (const name in hostSpecs) delete rest[name as string as keyof Options];
  const specs = { ...modelSpecs, ...hostSpecs } as unknown as OptionSpecs<Options>;
  return [rest, resolveOptions(owner, specs, given) as unknown as Resolved<Options, HostSpecs>];
}
