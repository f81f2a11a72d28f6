// Redraws each picture in docs/pictures by running the manual's sample that writes it.
import { renameSync, rmSync } from 'node:fs';
import { prepareFolder, runSample, samplesIn } from './docs-samples.js';

const FOLDER = 'test-results/pictures';

rmSync(FOLDER, { recursive: true, force: true });
await prepareFolder(FOLDER);
for (const { picture, code } of samplesIn('js').filter((sample) => sample.picture)) {
  runSample(FOLDER, code);
  renameSync(`${FOLDER}/${picture}`, `docs/pictures/${picture}`);
}
rmSync(FOLDER, { recursive: true });
