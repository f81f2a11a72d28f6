import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const PROGRAMS = {
  chromium: {
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    setting: 'CHROMIUM_PATH',
    cure: 'Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH.',
  },
  ffmpeg: {
    names: ['ffmpeg', 'ffmpeg.exe'],
    cure: 'Install it on PATH (on Debian: apt-get install ffmpeg).',
  },
};

export function findProgram(program) {
  const { names, setting } = PROGRAMS[program];
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return [process.env[setting], ...onPath].find((path) => path && existsSync(path));
}
