// Minifies our shaders: no comments or spaces, short numbers, and short names for all but uniforms and
// attributes, which JavaScript refers to.
import { inlineLocals } from './glsl-locals.js';

const TOKEN = /#.*\n|\d+\.\d*|\w+|[-+*/<>=!]=|&&|\|\||>>|<<|\S/g;
const TYPE = /^(void|float|u?int|bool|[iu]?vec\d|mat\d)$/;
const LOCALS = [...'etronsiahclfupdmgxybvwkjqz'];
const GLOBALS = [...'ABCDEFGHIJKLMNOPQRSTVWXYZ'];

// No keyword or built-in name of GLSL or WGSL has any of these forms.
const localName = (index) => LOCALS[index] ?? `l${index}`;
const globalName = (index) =>
  GLOBALS[index] ?? GLOBALS[index % GLOBALS.length] + LOCALS[Math.floor(index / GLOBALS.length)];

function shortenNumber(token) {
  return /^\d+\./.test(token)
    ? token.replace(/(\.\d*?)0+$/, '$1').replace(/^0\.(?=\d)/, '.')
    : token;
}

function join(tokens) {
  const needsSpace = (before = '', after) =>
    (/\w$/.test(before) && /^\w/.test(after)) || (/^[-+]$/.test(before) && after === before);
  return tokens
    .map((token, at) => (needsSpace(tokens[at - 1], token) ? ` ${token}` : token))
    .join('');
}

/** A function has one name in all that a minifier is given, so that its copies compress well. */
export function createGlslMinifier() {
  const globals = new Map();
  return (glsl) => {
    const tokens = inlineLocals(glsl.replace(/\/\/.*/g, '').match(TOKEN));
    const locals = new Map();
    let depth = 0;
    const renamed = tokens.map((token, at) => {
      if ('({'.includes(token)) depth++;
      if (')}'.includes(token)) depth--;
      if (depth === 0 && token === '}') locals.clear();
      if (tokens[at - 1] === '.') return token;
      // A host's code takes this name from its shaders.ts, and so gets the short one.
      if (token === 'uValues') return 'U';
      const isDeclared = TYPE.test(tokens[at - 1]) && /^[a-z]/i.test(token) && token !== 'main';
      if (isDeclared && !/^(uniform|attribute)$/.test(tokens[at - 2])) {
        const [names, nameAt] = depth > 0 ? [locals, localName] : [globals, globalName];
        if (!names.has(token)) names.set(token, nameAt(names.size));
      }
      return locals.get(token) ?? globals.get(token) ?? shortenNumber(token);
    });
    // A constructor takes whole numbers too.
    return join(renamed).replace(/vec\d\([-\d.,]+\)/g, (call) => call.replace(/\.(?!\d)/g, ''));
  };
}
