// Compiles src/ to dist/, module for module. Checking types is left to `npm run typecheck`.
import { relative } from 'node:path';
import ts from 'typescript';

const MODEL_OR_GPU_HOST = /^src[\\/](effects|options|playback|webgl)[\\/]/;

/** Only `optionSpecs`, which is precomputed, shows an option's meaning. They would cost a bundle 1.6 KB. */
function dropMeanings(context) {
  const visit = (node) =>
    ts.isPropertyAssignment(node) && node.name.text === 'meaning'
      ? []
      : ts.visitEachChild(node, visit, context);
  return (file) => (MODEL_OR_GPU_HOST.test(relative('.', file.fileName)) ? visit(file) : file);
}

export function compile() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, { ...options, noCheck: true });
  const { diagnostics } = program.emit(undefined, undefined, undefined, false, {
    before: [dropMeanings],
  });
  const errors = [...program.getSyntacticDiagnostics(), ...diagnostics];
  if (errors.length > 0) {
    throw new Error(ts.formatDiagnostics(errors, ts.createCompilerHost(options)));
  }
}
