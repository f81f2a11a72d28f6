// An option is described once, in its TSDoc. This script copies each comment's first paragraph and
// `@group` tag into a generated module. `optionSpecs` reads that module, and supplies the text to
// --help, the manual's tables and the playground.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const MODULE = 'src/generated/option-descriptions.ts';

function describeMember(path, member) {
  const name = member.name.text;
  const comment = ts.getJSDocCommentsAndTags(member).find(ts.isJSDoc);
  const group = comment?.tags?.find(({ tagName }) => tagName.text === 'group')?.comment;
  if (!comment?.comment || !group) {
    throw new Error(`${path}: give the option "${name}" a TSDoc comment with a @group tag.`);
  }
  const [summary] = ts.getTextOfJSDocComment(comment.comment).split('\n\n');
  return [name, { meaning: summary.replaceAll('\n', ' ').replaceAll('`', ''), group }];
}

/** Describes the members of the interface that is named after the effect, such as `CrtOptions`. */
export function describeOptions(effect, path, text) {
  const wanted = `${effect[0].toUpperCase()}${effect.slice(1)}Options`;
  const { statements } = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const options = statements.find(
    (node) => ts.isInterfaceDeclaration(node) && node.name.text === wanted,
  );
  if (!options) throw new Error(`${path} must declare an interface called ${wanted}.`);
  return Object.fromEntries(options.members.map((member) => describeMember(path, member)));
}

export function buildOptionDescriptions() {
  const exports = readdirSync('src/effects').flatMap((effect) => {
    const path = `src/effects/${effect}/options.ts`;
    if (!existsSync(path)) return [];
    const described = describeOptions(effect, path, readFileSync(path, 'utf8'));
    return `export const ${effect} = ${JSON.stringify(described, null, 2)};\n`;
  });
  writeFileSync(
    MODULE,
    `// Generated from each effect's options.ts. Do not edit.\n${exports.join('')}`,
  );
}
