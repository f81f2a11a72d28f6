// Every command to every format, small and large: the seconds that it takes, and its megabytes.
import { figure, tableHead } from './report.js';
import { withWorkbench } from './workbench.js';

const FORMATS = ['gif', 'webp', 'apng', 'mp4', 'webm', 'mov', 'json'];
const SIZES = ['640x360', '1080p'];
const COMMANDS = [
  'morph word.png planet.png',
  'morph planet.png --over in.mp4 --crt vhs --caption PLAY',
  'crt title.png',
  'crt in.mp4',
  'afterimage ninja.png',
  'residual in.mp4',
  'haze',
];

export function reportFormats() {
  return withWorkbench(async ({ run, megabytes }) => {
    run('ffmpeg -f lavfi -i testsrc2=size=1280x720:duration=1,noise=alls=4:allf=t in.mp4');
    console.log(tableHead('One second of', 'Size', ...FORMATS));
    for (const command of COMMANDS) {
      for (const size of SIZES) {
        const cells = FORMATS.map((format) => {
          const ms = run(`blitfx ${command} --size ${size} --duration 1 --force -o out.${format}`);
          const sheetImage = format === 'json' ? megabytes('out.png') : 0;
          return `${figure(ms / 1000)} s, ${figure(megabytes(`out.${format}`) + sheetImage)} MB`;
        });
        console.log(`| ${[`\`${command}\``, size, ...cells].join(' | ')} |`);
      }
    }
  });
}
