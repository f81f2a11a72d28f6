// Minifies a stage with glslx, which also checks its types and removes what `main` does not use.
import glslx from 'glslx';

const nameOf = ({ name, count }) => (count > 1 ? `${name}[${count}]` : name);

/**
 * glslx keeps the name of an import, and leaves out its declaration. A texture is imported as the
 * function that reads it, which `src/gpu/define-program.ts` supplies.
 */
function importOf(item) {
  if (item.type === 'sampler2D') return `import vec4 read${item.name.slice(1)}(vec2 pixel);`;
  return `import ${item.qualifier} ${item.type} ${nameOf(item)};`;
}

/** Declares variables of one type together, except attributes, whose order is their layout. */
function declare(items) {
  const groups = new Map();
  for (const item of items) {
    const key = item.qualifier === 'attribute' ? item.name : item.qualifier + item.type;
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  const textOf = (group) => `${group[0].qualifier} ${group[0].type} ${group.map(nameOf)};`;
  return [...groups.values()].map(textOf).join('');
}

/** glslx rounds each number, and the value of each constant, to six decimals. */
function refuseInexactNumbers({ path, body }) {
  const [inexact] = body.match(/\d*\.\d{7,}|[\d.]+e-\d+|const (float|vec)[^;]*[*/][^;]*/i) ?? [];
  if (!inexact) return;
  throw new Error(
    `${path}: write a number with at most six decimals and no exponent, or work it out in a function, in "${inexact}"`,
  );
}

export function minifyStage(stage) {
  const { path, declarations, body } = stage;
  refuseInexactNumbers(stage);
  const source = [...declarations.map(importOf), body.replace('void main(', 'export $&')];
  // Rewriting would bring in syntax that WGSL lacks, such as the comma operator.
  const { output, log } = glslx.compile(source.join('\n'), { disableRewriting: true });
  if (!output) throw new Error(`${path} does not compile:\n${log}`);
  // glslx writes `a - -b` as `a--b`, which does not compile.
  const code = JSON.parse(output).shaders[0].contents.replace(/(?<=[\w.)\]])--(?=[\w.(])/g, '- -');
  // An unused attribute or varying stays, because it must match a buffer or the other stage. A
  // texture is always left out, because the code names only its reader.
  const isNeeded = ({ qualifier, name }) =>
    qualifier !== 'uniform' || new RegExp(`\\b${name}\\b`).test(code);
  return declare(declarations.filter(isNeeded)) + code;
}
