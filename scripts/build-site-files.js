// Writes the files that the site offers beside its pages: the package's tarball, the script
// files and the API reference. Vite copies the folder into the built site.
import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { optionSpecs } from 'blitfx';
import { Application, Comment, CommentTag } from 'typedoc';
import { defaultOf, valuesOf } from './option-text.js';

const folder = process.argv[2] ?? 'playground/public';
const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Maps each entry's source file to the name that users import, such as `blitfx/pixi8`. */
const ENTRIES = new Map(
  Object.entries(exports)
    .filter(([, { types }]) => types)
    .map(([path, { types }]) => [
      types.replace(/^\.\/dist(.*)\.d\.ts$/, 'src$1.ts'),
      name + path.slice(1),
    ]),
);

const markdown = (text) => [{ kind: 'text', text }];

/** Returns an entry's job, from the README's table "Which entry to use". */
function jobOf(entry) {
  const lines = readFileSync('README.md', 'utf8').split('\n');
  const row = lines.find((line) => line.startsWith('|') && line.includes(`[\`${entry}\`]`));
  return `${row.split('|')[1].trim()}.`;
}

/** Adds each option's range and default, which are declared in `optionSpecs` and not in the TSDoc. */
function addRangesAndDefaults(mainModule) {
  for (const [effect, specs] of Object.entries(optionSpecs)) {
    const type = mainModule.getChildByName(`${effect[0].toUpperCase()}${effect.slice(1)}Options`);
    for (const [option, spec] of Object.entries(specs)) {
      const { blockTags } = type.getChildByName(option).comment;
      blockTags.push(new CommentTag('@values', markdown(valuesOf(spec))));
      if (spec.default === undefined) continue;
      const note = specs.preset && option !== 'preset' ? `, in \`${specs.preset.default}\`` : '';
      blockTags.push(new CommentTag('@default', markdown(defaultOf(spec) + note)));
    }
  }
}

async function writeApiReference(out) {
  const typedoc = await Application.bootstrapWithPlugins({
    entryPoints: [...ENTRIES.keys()],
    sortEntryPoints: false,
    name: `${name} API`,
    includeVersion: true,
    readme: 'none',
    favicon: 'playground/art/icon.svg',
    navigation: { includeFolders: false },
    navigationLinks: { Playground: '../index.html', Manual: '../index.html#manual' },
    // Describes the types that public names use but that no entry exports, such as `bake`'s options.
    plugin: ['typedoc-plugin-missing-exports'],
    internalModule: 'Types that are not exported',
    // Members inherited from an engine's classes are described in that engine's own reference.
    excludeExternals: true,
    excludeInternal: true,
    excludeProtected: true,
    disableSources: true,
    hideGenerator: true,
    // `npm run typecheck` does this, and much faster.
    skipErrorChecking: true,
    logLevel: 'Warn',
  });
  const project = await typedoc.convert();
  if (!project) throw new Error('TypeDoc could not read the source.');
  // TypeDoc names a module after its folder.
  const names = [...ENTRIES.values()];
  for (const [index, module] of project.children.entries()) {
    module.name = names[index];
    module.comment = new Comment([], [new CommentTag('@summary', markdown(jobOf(module.name)))]);
  }
  addRangesAndDefaults(project.getChildByName([name]));
  await typedoc.generateDocs(project, out);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
execSync(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`);
for (const file of ['elements.min.js', 'elements-cpu.min.js', 'dom.min.js']) {
  copyFileSync(join('dist', file), join(folder, file));
}
await writeApiReference(join(folder, 'api'));
