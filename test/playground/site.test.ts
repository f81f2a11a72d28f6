// One build and one tab serve every part.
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
  describeVideo(openSite);
  describeCommands(openSite);
});
