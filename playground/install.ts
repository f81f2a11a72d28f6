// Shows how to get the library from this site, which carries the package and the script files.
import { name, version } from 'blitfx/package.json';
import { copyButton, el } from './dom.js';

const TARBALL = `${name}-${version}.tgz`;
const DOWNLOADS =
  'A page with no build step needs only one script file: elements.min.js for the HTML tags, or ' +
  'dom.min.js to dissolve and trail any element. You can also download the whole package, and ' +
  'give npm its path.';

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
      ...['elements.min.js', 'dom.min.js', TARBALL].map(downloadLink),
    ),
  );
}
