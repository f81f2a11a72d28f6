// naga gives each value that it loads a line and a number of its own, which makes WGSL three times
// as long as its GLSL, and hard to follow when a browser points at a line of it.

const RUN = /((?:let _e\d+ = .*;\n)+)(.*)/g;
const NAME = /\b_e\d+\b/g;

/**
 * Puts each such value back where it is used. Only a statement can change a variable, so a value
 * moves no further than the next one, and not at all past a call that is handed a pointer.
 */
function foldValues(code) {
  const countIn = (text, name) => text.match(NAME).filter((other) => other === name).length;
  return code.replace(RUN, (run, values, statement) => {
    if (/\(&\w/.test(run)) return run;
    const folded = new Map();
    const fill = (text) => text.replace(NAME, (name) => folded.get(name) ?? name);
    const kept = [...values.matchAll(/let (\w+) = (.*);\n/g)].flatMap(([, name, value]) => {
      if (countIn(code, name) > 2 || countIn(run, name) < 2) return `let ${name} = ${fill(value)};`;
      folded.set(name, /^[-!~]/.test(value) ? `(${fill(value)})` : fill(value));
      return [];
    });
    return [...kept, fill(statement)].join('\n');
  });
}

/** naga also copies each parameter to a variable, in case it is changed. Most never are. */
function dropCopies(code) {
  const parameters = code.split('\n', 1)[0].match(/\w+(?=: )/g) ?? [];
  return parameters.reduce((text, name) => {
    const [line, copy] = text.match(new RegExp(`^(\\w+) = ${name};\\n`, 'm')) ?? [];
    const declared = new RegExp(`^var ${copy}: .*\\n`, 'm');
    const rest = text.replace(line, '');
    if (!declared.test(text) || new RegExp(`(^|&)${copy}\\b`, 'm').test(rest)) return text;
    return rest.replace(declared, '').replaceAll(new RegExp(`\\b${copy}\\b`, 'g'), name);
  }, code);
}

export function tidyWgsl(wgsl) {
  const [, block] = wgsl.match(/var<uniform> (\w+)/) ?? [];
  return wgsl
    .replaceAll(new RegExp(`\\b${block}\\b`, 'g'), 'U')
    .replace(/^ +| +$/gm, '')
    .replace(/\n+/g, '\n')
    .replace(/return;\n(?=}\n@)/g, '')
    .replace(/(vec\d)<f32>/g, '$1f')
    .trim()
    .split(/(?=^fn )/m)
    .map(foldValues)
    .map(dropCopies)
    .join('')
    .replace(/ = \((.*)\);$/gm, ' = $1;');
}
