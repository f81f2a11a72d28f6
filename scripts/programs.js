// Finds the external programs that the tests and the benchmark run.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const PROGRAMS = {
  chromium: {
    // The headless shell is preferred because it draws no browser window, which halves the cost of
    // a page.
    names: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
    setting: 'CHROMIUM_PATH',
    cure: 'Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH.',
  },
  firefox: {
    names: ['firefox-esr', 'firefox'],
    setting: 'FIREFOX_PATH',
    cure: 'Install it (on Debian: apt-get install firefox-esr xvfb), or set FIREFOX_PATH.',
  },
  webkit: {
    names: ['WebKitWebDriver'],
    cure: 'Install WebKitGTK and its driver (on Debian: apt-get install webkit2gtk-driver xvfb).',
  },
  ffmpeg: {
    names: ['ffmpeg', 'ffmpeg.exe'],
    cure: 'Install it on PATH (on Debian: apt-get install ffmpeg).',
  },
};

export function findProgram(program) {
  const { names, setting } = PROGRAMS[program];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env[setting], ...onPath].find((path) => path && existsSync(path));
}
