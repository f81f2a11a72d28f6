import { PNG_SIGNATURE } from '../png-chunks.js';
import { animationSource } from './animation.js';
import { withFile } from './file-window.js';
import { parseGif } from './gif.js';
import { parsePng } from './png.js';
import type { Source } from './source.js';
import { openStill } from './still.js';
import { parseWebp } from './webp.js';

export async function openImage(path: string): Promise<Source> {
  const animation = withFile(path, (file) => {
    const head = file.bytes(0, Math.min(file.size, 12)).toString('latin1');
    if (head.startsWith('GIF8')) return parseGif(file);
    if (head.startsWith(PNG_SIGNATURE)) return parsePng(file);
    return head.endsWith('WEBP') ? parseWebp(file) : undefined;
  });
  return animation ? animationSource(path, animation) : openStill(path);
}
