/// <reference lib="esnext.disposable" preserve="true" />

/**
 * The key that `using` calls. Where the engine has none, as in Safari, this installs the one that
 * compilers fall back on, since TypeScript's output refuses to run without it.
 */
// biome-ignore lint/suspicious/noAssignInExpressions: in the initialiser, it is bundled only with its users
export const DISPOSE: typeof Symbol.dispose = ((Symbol as { dispose?: symbol }).dispose ??=
  Symbol.for('Symbol.dispose')) as typeof Symbol.dispose;
