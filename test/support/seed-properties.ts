// Property tests are repeatable. Set FUZZ_SEED or FUZZ_RUNS to explore further.
import fc from 'fast-check';

fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 2012),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});
