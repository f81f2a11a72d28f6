// Puts a shader's local variable where it is used, if it is used once or only names a uniform. A named
// step then costs nothing. It sees only assignments, so a call in a local's value must have no effect.

const TYPE = /^(float|vec\d)$/;
const ASSIGNMENT = /^[-+*/]?=$/;
const NESTING = { '(': 1, '[': 1, '{': 1, ')': -1, ']': -1, '}': -1 };

/** The index of the brace that closes the block in which `from` lies, or -1 at the top level. */
function endOfBlock(tokens, from) {
  for (let at = from, depth = 0; at < tokens.length; at++) {
    depth += NESTING[tokens[at]] ?? 0;
    if (depth < 0) return at;
  }
  return -1;
}

/** The operators of an expression that lie outside all of its brackets. */
function operatorsOf(value) {
  let depth = 0;
  return value.filter((token) => {
    depth += NESTING[token] ?? 0;
    return depth === 0 && !/^[\w.)\]]/.test(token);
  });
}

/** The order of arithmetic must stay as it is, since floats do not associate. */
function needsBrackets(before, value, after) {
  const operators = operatorsOf(value);
  if (operators.length === 0) return false;
  const opens = /^([(,]|return)$/.test(before) || ASSIGNMENT.test(before);
  if (operators.every((operator) => '*/'.includes(operator))) {
    return '.['.includes(after) || !(opens || '+-'.includes(before));
  }
  const isSum = operators.every((operator) => '+-*/'.includes(operator));
  return !(opens && (isSum ? '+-,;)' : ',;)').includes(after));
}

function inlineAt(tokens, at) {
  const [type, name, equals] = tokens.slice(at, at + 3);
  const end = TYPE.test(type) && equals === '=' ? endOfBlock(tokens, at) : -1;
  if (end < 0) return tokens;
  const next = tokens.indexOf(';', at) + 1;
  const value = tokens.slice(at + 3, next - 1);
  const scope = tokens.slice(next, end);
  const placesOf = (word) =>
    scope.flatMap((token, i) => (token === word && scope[i - 1] !== '.' ? i : []));
  // A declaration that hides a name counts too, as it has an `=`.
  const isAssigned = (i) => ASSIGNMENT.test(scope[scope[i + 1] === '.' ? i + 3 : i + 1]);
  const changes = (word) => /^[a-z]/i.test(word) && placesOf(word).some(isAssigned);
  const uses = placesOf(name);
  const isUniform = value[0] === 'uValues' && operatorsOf(value).length === 0;
  if (!(uses.length === 1 || isUniform) || [name, ...value].some(changes)) return tokens;
  const inlined = scope.flatMap((token, i) => {
    if (!uses.includes(i)) return token;
    return needsBrackets(scope[i - 1], value, scope[i + 1]) ? ['(', ...value, ')'] : value;
  });
  return [...tokens.slice(0, at), ...inlined, ...tokens.slice(end)];
}

export function inlineLocals(tokens) {
  return tokens.reduceRight((result, _, at) => inlineAt(result, at), tokens);
}
