/// <reference lib="esnext.disposable" preserve="true" />

/**
 * `Symbol.dispose`, the method key that a `using` declaration calls. If the JavaScript engine lacks
 * the symbol, as Safari does, this installs the fallback symbol that compilers use. The code that
 * TypeScript emits for `using` throws when `Symbol.dispose` is missing.
 */
// biome-ignore lint/suspicious/noAssignInExpressions: assigning here lets bundlers drop it
export const DISPOSE: typeof Symbol.dispose = ((Symbol as { dispose?: symbol }).dispose ??=
  Symbol.for('Symbol.dispose')) as typeof Symbol.dispose;
