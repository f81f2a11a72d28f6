// A reporter that ends a run by naming each suite skipped for want of a program, and the cure.
import { findProgram, PROGRAMS } from '../../scripts/programs.js';

export default class MissingProgramsReporter {
  onTestRunEnd(modules) {
    const skipped = modules
      .flatMap((module) => [...module.children.allSuites()])
      .filter((suite) => suite.options.mode === 'skip');
    for (const [program, { cure }] of Object.entries(PROGRAMS)) {
      const suites = skipped.filter((suite) => suite.name.endsWith(`[needs ${program}]`));
      if (suites.length === 0 || findProgram(program)) continue;
      console.log(`\nSkipped because ${program} was not found. ${cure}`);
      for (const { module, name } of suites) console.log(`  ${module.relativeModuleId}: ${name}`);
    }
  }
}
