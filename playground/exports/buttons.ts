import type { Scene, Staging } from '../demos/demo.js';
import { button, clearNotices, el, notify } from '../dom.js';
import type { Renderer } from '../settings/link.js';
import { Projector } from '../studio/projector.js';
import type { Encoded, Film } from './film.js';
import { save, savePng } from './save.js';

export interface Subject {
  name: string;
  /** A scene of its own, which neither the pointer nor a later change disturbs. */
  now(change?: Partial<Staging>): { scene: Scene; renderer: Renderer; seconds: number };
  /** Told when the machine is wanted for an animation, and when it is free again. */
  onBusy(isBusy: boolean): void;
}

interface Format {
  label: string;
  change?: Partial<Staging>;
  /** Encoders are loaded when they are asked for, being as large as the rest of the site. */
  encode(film: Film): Promise<Encoded>;
}

const encodeVideo = async (film: Film): Promise<Encoded> =>
  (await import('./video.js')).encodeVideo(film);
const FORMATS: Format[] = [
  { label: 'Save GIF', encode: async (film) => (await import('./gif.js')).encodeGif(film) },
  { label: 'Save video', encode: encodeVideo },
  { label: 'Save transparent', change: { backdrop: 'clear' }, encode: encodeVideo },
];
const MILLISECONDS_BETWEEN_BREATHS = 50;

async function withProjector(
  { scene, renderer }: ReturnType<Subject['now']>,
  use: (projector: Projector) => Promise<void>,
): Promise<void> {
  const projector = new Projector(renderer);
  try {
    projector.load(scene);
    await use(projector);
  } finally {
    projector.dispose();
  }
}

/** Lets the page paint, and hear Cancel. A timer would crawl in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

function filmOf(
  scene: Scene,
  projector: Projector,
  bar: HTMLProgressElement,
  signal: AbortSignal,
): Film {
  return {
    scene,
    canvas: projector.canvas,
    async *frames(fps) {
      const count = Math.max(1, Math.round(scene.seconds * fps));
      for (let index = 0, breathedAt = 0; index < count; index++) {
        if (performance.now() - breathedAt > MILLISECONDS_BETWEEN_BREATHS) {
          bar.value = index / count;
          await breathe();
          breathedAt = performance.now();
        }
        signal.throwIfAborted();
        projector.show(index / fps);
        yield index / fps;
      }
    },
  };
}

/** The buttons that save, and the progress and Cancel that take their place meanwhile. */
export function createExports(subject: Subject, leaving: AbortSignal): HTMLElement[] {
  let job: AbortController | undefined;
  leaving.addEventListener('abort', () => job?.abort());
  const bar = el('progress', { ariaLabel: 'Saving' });
  const cancel = button('Cancel', () => job?.abort());
  const status = el('div', { className: 'progress', hidden: true }, bar, cancel);

  function setBusy(isBusy: boolean): void {
    status.hidden = !isBusy;
    for (const each of buttons) each.hidden = isBusy;
    subject.onBusy(isBusy);
  }
  async function record({ change, encode }: Format, signal: AbortSignal): Promise<void> {
    const now = subject.now(change);
    await withProjector(now, async (projector) => {
      const { blob, extension } = await encode(filmOf(now.scene, projector, bar, signal));
      signal.throwIfAborted();
      save(blob, `blitfx-${subject.name}${change ? '-transparent' : ''}${extension}`);
    });
  }
  const png = button('Save PNG', () => {
    const now = subject.now();
    return withProjector(now, (projector) => {
      projector.show(now.seconds);
      return savePng(projector.canvas, `blitfx-${subject.name}.png`);
    });
  });
  const animations = FORMATS.map((format) => {
    const element = button(format.label, async () => {
      job = new AbortController();
      const { signal } = job;
      clearNotices('export');
      bar.value = 0;
      setBusy(true);
      cancel.focus({ preventScroll: true });
      await record(format, signal).catch(
        (error) => signal.aborted || notify(`It could not be saved. ${error.message}`, 'export'),
      );
      const hasFocus = document.activeElement === cancel;
      setBusy(false);
      if (hasFocus) element.focus({ preventScroll: true });
    });
    return element;
  });
  const buttons = [png, ...animations];
  return [...buttons, status];
}
