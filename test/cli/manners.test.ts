import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { optionSpecs } from '../../src/index.js';
import { paint } from '../support/pictures.js';
import { MAIN, useCli } from './run.js';

const { folder, path, run, runApart, save, start, read } = useCli();

describe('bad input gets one line, a failure and no file', () => {
  beforeAll(async () => {
    writeFileSync(path('empty.png'), '');
    writeFileSync(path('page.png'), '<html>404</html>');
    writeFileSync(path('cut.gif'), readFileSync(path('walk.gif')).subarray(0, -30));
    writeFileSync(path('broken.json'), '{ "count": 3, }');
    writeFileSync(path('typo.json'), '{ "intervall": 1 }');
    writeFileSync(path('range.json'), '{ "count": 0 }');
    await save('photo.png', [paint(320, 240, (x, y) => [x, y, 0, 255])]);
    await save('clear.png', [paint(4, 4, () => [0, 0, 0, 0])]);
  });

  const expectRefusal = (runLine) => async (line, cause) => {
    const before = readdirSync(folder);
    const { status, stdout, stderr } = await runLine(
      line.includes(' -o ') ? line : `${line} -o out.gif`,
    );
    expect(stderr).toMatch(/^blitfx: [^\n]+\n$/);
    expect(stderr).toMatch(cause);
    expect([status, stdout, readdirSync(folder)]).toEqual([1, '', before]);
  };

  // A native decoder could print past Node's streams.
  it.each([
    ['crt nowhere.png', /nowhere\.png: no such file/],
    ['crt empty.png', /empty\.png: .*empty/],
    ['morph disc.png page.png', /page\.png: .*not .*image/],
    ['afterimage cut.gif', /cut\.gif: .*truncated/],
    ['morf disc.png', /Did you mean morph/],
  ])('%s', expectRefusal(runApart));

  it.each([
    ['afterimage clear.png', /clear\.png: .*transparent/],
    ['residual disc.png', /disc\.png: .*still/],
    ['crt disc.png --size 20000x20000', /too large/],
    ['haze --size 2x2 --duration 86400 --fps 12', /too long at 1036800 frames.*--duration/],
    ['haze --size 2x2 --duration 86400 --fps 12 --frames 1000001', /--frames.*at most 1000000/],
    ['haze --width 16384 --height 16384', /too large.*--width/],
    ['haze --size 16384x1 -o wide.webp', /wide\.webp: .*16383.*--size/],
    ['morph photo.png photo.png --scale 64', /photo\.png: at --scale 64 .*20480×15360/],
    ['morph photo.png photo.png --scale 30', /out\.gif: .*too large.*--scale or --scatter/],
    ['afterimage photo.png --scale 30', /out\.gif: .*too large.*--scale/],
    ['afterimage disc.png --velocity 0.001,0', /too long.*--duration/],
    ['crt photo.png --scale 64 --size 64x64', /photo\.png: at --scale 64/],
    ['residual walk.gif --size 16384x16384', /too large.*Lower --size/],
    ['morph disc.png flag.png -o one.jpg', /one\.jpg: .*one frame.*--frames/],
    ['crt disc.png --grid-margin 1', /need a --grid/],
    ['crt disc.png --size big', /--size.*'big'.*WxH/],
    ['crt disc.png --jobs 0', /--jobs.*'0'.*whole number from 1/],
    ['crt disc.png --jobs x', /--jobs.*'x'.*whole number from 1/],
    ['crt disc.png --flicker 7', /--flicker must be a number from 0 to 1, but is 7/],
    ['crt disc.png --flickr 0', /--flickr.*Did you mean --flicker/],
    ['crt disc.png --preset clasic', /Did you mean classic/],
    ['crt disc.png --fps 10 --frames 15-20', /past the end.*0-19/],
    ['morph', /missing required argument 'images'/],
    ['afterimage disc.png --config broken.json', /broken\.json: it is not valid JSON/],
    ['afterimage disc.png --config typo.json', /typo\.json: .*Did you mean interval/],
    ['afterimage disc.png --config range.json', /range\.json: .*"count".*but is 0/],
    ['afterimage disc.png --config nowhere.json', /nowhere\.json: no such file/],
    ['morph disc.png --cutout tartan', /--cutout.*auto, none, or a colour/],
    ['morph disc.png --cutout white', /disc\.png: --cutout leaves nothing/],
    ['morph photo.png --color f00', /photo\.png: --color .*one colour/],
    ['morph text:', /text: has no letters/],
    [`morph text:${'a'.repeat(201)}`, /too long.*200 characters/],
    ['morph text:a --font Nowhere', /"Nowhere" is not installed/],
    ['morph text:a --font nowhere.ttf', /nowhere\.ttf: no such file/],
    ['morph text:a --font ./disc.png', /disc\.png: .*TrueType/],
    ['morph disc.png --font serif', /--font needs .*text:/],
    ['morph disc.png flag.png --hold 2 --duration 4', /--hold 2 .*no time to move/],
    ['morph disc.png --max-size big', /--max-size.*2MB/],
    ['crt disc.png -o picture.xyz', /picture\.xyz: unknown extension/],
    ['crt disc.png -o nowhere/out.gif', /nowhere.*folder/],
  ])('%s', expectRefusal(run));

  it.each(['morph photo.png photo.png', 'afterimage photo.png'])(
    '%s is refused before anything is made at its full size',
    async (line) => {
      const report =
        'data:text/javascript,process.on(%22exit%22,()=>console.log(process.resourceUsage().maxRSS))';
      const { stdout, status } = await runApart(`${line} --scale 30 -o out.gif`, {
        NODE_OPTIONS: `--import=${report}`,
      });
      // In kilobytes. One image at that size would take 276,000.
      expect([status, Number(stdout) < 250_000]).toEqual([1, true]);
    },
  );

  it('a missing ffmpeg is named', async () => {
    const { status, stderr } = await runApart('crt disc.png -o out.mp4', { PATH: '' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/out\.mp4: .*ffmpeg/)]);
  });
});

describe('nothing is lost', () => {
  it('an existing file is replaced only with --force', async () => {
    writeFileSync(path('kept.gif'), 'precious');
    expect((await run('crt disc.png --frames 0 -o kept.gif')).stderr).toMatch(
      /kept\.gif: .*--force/,
    );
    expect(readFileSync(path('kept.gif'), 'utf8')).toBe('precious');
    expect((await run('crt disc.png --frames 0 -o kept.gif --force')).status).toBe(0);
    expect(await read('kept.gif')).toHaveLength(1);
  });

  it('an input is never replaced, under any name', async () => {
    const before = readFileSync(path('flag.png'));
    symlinkSync('flag.png', path('alias.png'));
    writeFileSync(path('settings.json'), '{}');
    for (const line of [
      'morph disc.png flag.png -o ./flag.png',
      'crt alias.png -o flag.png',
      'crt disc.png --config settings.json -o settings.json',
    ]) {
      expect(await run(`${line} --force`)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/input/),
      });
    }
    expect(readFileSync(path('flag.png'))).toEqual(before);
  });

  it('Ctrl-C leaves the old file whole, and nothing else', async () => {
    mkdirSync(path('stopped'));
    writeFileSync(path('stopped/long.png'), 'precious');
    const child = start('crt flag.png --duration 600 --force -o stopped/long.png');
    const closed = once(child, 'close');
    while (readdirSync(path('stopped')).length < 2 && child.exitCode === null) await setTimeout(20);
    child.kill('SIGINT');
    expect((await closed)[0]).toBe(130);
    expect(readdirSync(path('stopped'))).toEqual(['long.png']);
    expect(readFileSync(path('stopped/long.png'), 'utf8')).toBe('precious');
  });

  it('a reader that closes the pipe early causes no error', async () => {
    const child = start('morph --help');
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect([status, stderr]).toEqual([0, '']);
  });

  it('Ctrl-C ends a command that is waiting for a slow SVG', async () => {
    const noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="9"/></filter>';
    const layers = '<rect width="512" height="512" filter="url(#f)"/>'.repeat(3000);
    writeFileSync(
      path('slow.svg'),
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${noise}${layers}</svg>`,
    );
    const child = start('cutout slow.svg -o slow.png');
    const closed = once(child, 'close');
    await setTimeout(1500);
    child.kill('SIGINT');
    // Drawing it takes minutes, so the test times out unless the signal ends the wait.
    const [status, signal] = await closed;
    expect([130, 'SIGINT']).toContain(status ?? signal);
  });

  it('a config file that is nested too deeply is refused by that name', async () => {
    writeFileSync(path('deep.json'), `{"seed":${'['.repeat(50_000)}${']'.repeat(50_000)}}`);
    expect((await run('crt flag.png --config deep.json -o deep.png')).stderr).toMatch(
      /^blitfx: deep\.json: too large .* nested/,
    );
  });

  it('a name is only a name', async () => {
    const [input, output] = ['-café 100%d $(x) [1].png', 'pipe:1 é.gif'];
    copyFileSync(path('disc.png'), path(input));
    expect((await runApart(['crt', '--frames', '0-1', '-o', output, '--', input])).status).toBe(0);
    expect(await read(output)).toHaveLength(2);
  });
});

describe('what it prints', () => {
  it('ends with the path, dimensions, length and size, unless it is quiet', async () => {
    expect((await runApart('crt flag.png --scale 2 --fps 10 -o told.gif')).stdout).toMatch(
      /^told\.gif: 60×40, 20 frames, 2 s, \d+ kB\n$/,
    );
    expect(await runApart('crt flag.png --frames 0 --quiet -o hushed.gif')).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
  });

  it.runIf(process.platform === 'linux')(
    'on a terminal, long work shows a bar with the time left',
    async () => {
      const BAR = /░+ \d+\/15000 frames, \d+:\d\d left/;
      /** What a terminal shows of a long bake, in which Ctrl-C is typed once `watch` has seen enough. */
      async function onTerminal(name, flags, watch) {
        mkdirSync(path(name));
        const line = `exec "$NODE" "$MAIN" crt flag.png --duration 600 --jobs 1 -o ${name}/long.gif ${flags}`;
        const env = { ...process.env, NODE: process.execPath, MAIN };
        const terminal = spawn('script', ['-qc', line, '/dev/null'], { cwd: folder, env });
        const closed = once(terminal, 'close');
        let shown = '';
        terminal.stdout.setEncoding('utf8').on('data', (more) => {
          shown += more;
        });
        await watch(() => shown).finally(() => terminal.stdin.write('\x03'));
        await closed;
        return shown;
      }
      const patiently = (read) => expect.poll(read, { timeout: 60_000 });
      await onTerminal('loud', '', async (shown) => await patiently(shown).toMatch(BAR));
      const hushed = await onTerminal('hushed', '--quiet', async () => {
        const bytesWritten = () =>
          readdirSync(path('hushed')).reduce(
            (sum, name) => sum + statSync(path(`hushed/${name}`)).size,
            0,
          );
        // Frames go on coming for well past the 0.3 s after which a bar would show.
        await patiently(bytesWritten).toBeGreaterThan(0);
        await setTimeout(600);
        const sofar = bytesWritten();
        await patiently(bytesWritten).toBeGreaterThan(sofar);
      });
      expect(hushed).toMatch(/^\^Cblitfx: stopped/);
    },
  );

  it.each(Object.keys(optionSpecs))(
    '%s --help has every option under its group, the defaults and examples',
    async (name) => {
      const { stdout } = await run(`${name} --help`);
      for (const [option, { group }] of Object.entries(optionSpecs[name])) {
        const [, section] = stdout.split(`Effect, ${group.toLowerCase()}:\n`);
        expect(section.split(/^\S/m)[0]).toContain(
          `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()} `,
        );
      }
      expect(stdout).toMatch(new RegExp(`default:[^]*Examples:\\n  blitfx ${name} `));
    },
  );
});
