// Whole commands, from file to file, beside ffmpeg doing the nearest job alone.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RATIO_HEAD, ratioLines } from './report.js';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const ROUNDS = 5;
const FLOOR = 'ffmpeg, only re-encoding our result';
/** The settings with which blitfx writes MP4. */
const H264 = '-c:v libx264 -preset veryfast -bf 0 -crf 18 -pix_fmt yuv420p';
/** Moving shapes and gradients under fixed grain, so that no frame fits a small palette. */
const footage = (size, seconds) =>
  `-f lavfi -i testsrc2=size=${size}:rate=30:duration=${seconds},gblur=sigma=3,noise=alls=10 ${H264}`;

const JOBS = [
  {
    name: '`crt --preset classic`, 150 frames of 720p, MP4 to MP4',
    targets: { ffmpeg: { cost: 1.25 } },
    input: footage('1280x720', 5),
    blitfx: 'crt in.mp4 --preset classic -o ours.mp4',
    ffmpeg: `-i in.mp4 -vf rgbashift=rh=-6:bv=6 ${H264} theirs.mp4`,
    // A picture that sways and flickers takes x264 longer than a fixed shift, whoever draws it.
    floor: `-i ours.mp4 ${H264} again.mp4`,
  },
  {
    name: '120 frames of 640×360, MP4 to GIF',
    targets: { ffmpeg: { cost: 1.5 } },
    input: footage('640x360', 4),
    blitfx: 'crt in.mp4 --intensity 0 -o ours.gif',
    ffmpeg: '-i in.mp4 -filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse theirs.gif',
  },
];

export function reportCommands() {
  const cwd = mkdtempSync(join(tmpdir(), 'blitfx-bench-'));
  const time = (program, flags, line) => {
    const start = performance.now();
    execFileSync(program, [...flags, ...line.split(' ')], { cwd });
    return performance.now() - start;
  };
  const ffmpeg = (line) => time('ffmpeg', ['-v', 'error', '-y'], line);
  const megabytes = (line) => (statSync(join(cwd, line.split(' ').at(-1))).size / 1e6).toFixed(1);
  console.log(RATIO_HEAD);
  try {
    for (const job of JOBS) {
      ffmpeg(`${job.input} in.mp4`);
      const times = { blitfx: [], ffmpeg: [], ...(job.floor && { [FLOOR]: [] }) };
      for (let round = 0; round < ROUNDS; round++) {
        times.blitfx.push(time(process.execPath, [MAIN], `${job.blitfx} --force`));
        times.ffmpeg.push(ffmpeg(job.ffmpeg));
        times[FLOOR]?.push(ffmpeg(job.floor));
      }
      const name = `${job.name} (${megabytes(job.blitfx)} MB against ${megabytes(job.ffmpeg)})`;
      console.log(ratioLines({ ...job, name }, times).join('\n'));
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
