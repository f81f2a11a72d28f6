// One build and one tab serve every part.
import { describe } from 'vitest';
import { IS_LONG } from '../support/long.js';
import { describeWith } from '../support/programs.js';
import { describeCommands } from './site/commands.js';
import { describeExports } from './site/exports.js';
import { describeHome } from './site/home.js';
import { describePictures } from './site/pictures.js';
import { describeStudio } from './site/studio.js';
import { describeVideo } from './site/video.js';
import { useSite } from './support.js';

describeWith('chromium', 'the playground', () => {
  const openSite = useSite();
  describeHome(openSite);
  describeStudio(openSite);
  describePictures(openSite);
  describeExports(openSite);
  describe.runIf(IS_LONG)('in a long run', () => {
    describeVideo(openSite);
    describeCommands(openSite);
  });
});
