// Shortens naga's WGSL. naga writes a numbered `let` for every value that it loads, which makes the
// WGSL three times as long as its GLSL, and adds 18 kB to the gzipped PixiJS host.

/** Matches consecutive lines that each declare a temporary, and the statement after them. */
const TEMPORARIES = /((?:let _e\d+ = .*;\n)+)(.*)/g;
const TEMPORARY_NAME = /\b_e\d+\b/g;

const countUses = (code, name) =>
  code.match(TEMPORARY_NAME).filter((other) => other === name).length;

/**
 * Inlines each temporary of a function that is used only once. A statement can change a variable,
 * so a temporary moves no further than the next statement. A call that takes a pointer can change
 * one too, so nothing moves past such a call.
 */
function inlineTemporaries(code) {
  return code.replace(TEMPORARIES, (lines, declarations, statement) => {
    if (/\(&\w/.test(lines)) return lines;
    const inlined = new Map();
    const expand = (text) => text.replace(TEMPORARY_NAME, (name) => inlined.get(name) ?? name);
    const kept = [...declarations.matchAll(/let (\w+) = (.*);\n/g)].flatMap(([, name, value]) => {
      // The counts include the declaration itself.
      const isUsedOnceHere = countUses(code, name) === 2 && countUses(lines, name) === 2;
      if (!isUsedOnceHere) return `let ${name} = ${expand(value)};`;
      inlined.set(name, /^[-!~]/.test(value) ? `(${expand(value)})` : expand(value));
      return [];
    });
    return [...kept, expand(statement)].join('\n');
  });
}

/** naga copies each parameter of a function to a variable. This removes the copies that never change. */
function removeParameterCopies(code) {
  const parameters = code.split('\n', 1)[0].match(/\w+(?=: )/g) ?? [];
  return parameters.reduce((text, name) => {
    const [assignment, copy] = text.match(new RegExp(`^(\\w+) = ${name};\\n`, 'm')) ?? [];
    const declaration = new RegExp(`^var ${copy}: .*\\n`, 'm');
    const rest = text.replace(assignment, '');
    const isChanged = new RegExp(`(^|&)${copy}\\b`, 'm').test(rest);
    if (!declaration.test(text) || isChanged) return text;
    return rest.replace(declaration, '').replaceAll(new RegExp(`\\b${copy}\\b`, 'g'), name);
  }, code);
}

export function tidyWgsl(wgsl) {
  return wgsl
    .replace(/^ +| +$/gm, '')
    .replace(/\n+/g, '\n')
    .replace(/(vec\d)<f32>/g, '$1f')
    .trim()
    .split(/(?=^fn )/m)
    .map(inlineTemporaries)
    .map(removeParameterCopies)
    .join('');
}
