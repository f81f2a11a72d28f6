// Shows how to get the library from this site, which carries the package and the script files.
import { name, version } from 'blitfx/package.json';
import { copyButton, el } from './dom.js';

const TARBALL = `${name}-${version}.tgz`;
const DOWNLOADS =
  'With no bundler, put a script file beside your page: elements.min.js has the morph and CRT ' +
  'tags, and dom.min.js dissolves and trails any element. Put elements-cpu.min.js beside ' +
  'elements.min.js, which loads it only in a browser without WebGL2. For anything else, such as ' +
  'the residual smear, use the whole package.';

const downloadLink = (file: string): HTMLElement =>
  el('a', { className: 'way', href: file, download: file }, file);

export function createInstall(): HTMLElement {
  const command = `npm install ${new URL(TARBALL, location.href)}`;
  return el(
    'div',
    { className: 'install' },
    el('p', {}, 'With Node 20.17 or later, this installs the library and its command line:'),
    el(
      'div',
      { className: 'command' },
      el('code', {}, command),
      copyButton('Copy', () => command),
    ),
    el('p', {}, DOWNLOADS),
    el(
      'div',
      { className: 'files' },
      ...['elements.min.js', 'elements-cpu.min.js', 'dom.min.js', TARBALL].map(downloadLink),
    ),
  );
}
