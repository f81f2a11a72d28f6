// Compiles src/ to dist/, module for module. Checking types is left to `npm run typecheck`.
import { relative } from 'node:path';
import ts from 'typescript';
import { functionsToArrows } from './arrows.js';
import { dropEmptyFields } from './drop-empty-fields.js';
import { dropMeanings } from './drop-meanings.js';
import { inlineConstants } from './inline-constants.js';
import { shortenNames } from './short-names.js';

const MODEL_OR_GPU_HOST = /^src[\\/](effects|options|playback|webgl)[\\/]/;
/** What a page downloads, and so what the build makes smaller. */
export const BROWSER_CODE = /^src[\\/](?!cli|node)/;

function within(folders, transformer) {
  return (context) => {
    const transform = transformer(context);
    return (file) => (folders.test(relative('.', file.fileName)) ? transform(file) : file);
  };
}

export function compile() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, { ...options, noCheck: true });
  const { diagnostics } = program.emit(undefined, undefined, undefined, false, {
    before: [
      within(BROWSER_CODE, inlineConstants(program.getTypeChecker())),
      within(MODEL_OR_GPU_HOST, dropMeanings),
    ],
    after: [dropEmptyFields, shortenNames, functionsToArrows].map((pass) =>
      within(BROWSER_CODE, pass),
    ),
  });
  const errors = [...program.getSyntacticDiagnostics(), ...diagnostics];
  if (errors.length > 0) {
    throw new Error(ts.formatDiagnostics(errors, ts.createCompilerHost(options)));
  }
}
