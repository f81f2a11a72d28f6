// Fills each <!-- options: name --> block in the manual with a table made from `optionSpecs`. With
// --check, the script only reports the tables that are out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { optionSpecs } from 'blitfx';
import { PAGES } from './docs-samples.js';
import { defaultOf, valuesOf } from './option-text.js';

const BLOCK = /(<!-- options: (\w+) -->\n)[\s\S]*?(<!-- \/options -->)/g;

function rowOf([name, spec]) {
  return `| \`${name}\` | ${defaultOf(spec)} | ${valuesOf(spec)} | ${spec.meaning} |\n`;
}

/** Each group of options starts with a row that holds only its name. */
function tableOf(specs) {
  const entries = Object.entries(specs);
  const groups = [...new Set(entries.map(([, spec]) => spec.group))];
  const rows = groups.flatMap((group) => [
    `| **${group}** | | | |\n`,
    ...entries.filter(([, spec]) => spec.group === group).map(rowOf),
  ]);
  return `| Option | Default | Values | Meaning |\n|---|---|---|---|\n${rows.join('')}`;
}

for (const path of PAGES) {
  const page = readFileSync(path, 'utf8');
  const filled = page.replace(
    BLOCK,
    (_, open, name, close) => open + tableOf(optionSpecs[name]) + close,
  );
  if (filled === page) continue;
  if (process.argv.includes('--check')) {
    console.error(`The option table in ${path} is out of date. Run "npm run docs".`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, filled);
  }
}
