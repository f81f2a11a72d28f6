// A module hook for release.js. A module of the benchmark that is imported with `?release=<URL>`
// gets `blitfx` from the checkout at that URL, and so do the modules that it imports.
export function resolve(specifier, context, nextResolve) {
  const parent = context.parentURL && new URL(context.parentURL);
  const checkout = parent?.searchParams.get('release');
  if (!checkout) return nextResolve(specifier, context);
  if (specifier.startsWith('.')) return nextResolve(specifier + parent.search, context);
  return nextResolve(specifier, { ...context, parentURL: checkout });
}
