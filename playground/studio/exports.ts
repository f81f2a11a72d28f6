import type { Scene } from '../demos/demo.js';
import { button, notify } from '../dom.js';
import type { Renderer } from '../settings/link.js';
import { Projector } from './projector.js';
import { save, savePng } from './save.js';

export interface Subject {
  name: string;
  loopSeconds: number;
  /** A scene of its own, which neither the pointer nor a later change disturbs. */
  now(): { scene: Scene; renderer: Renderer; seconds: number };
  /** Told when the machine is wanted for a video, and when it is free again. */
  onBusy(isBusy: boolean): void;
}

async function withProjector(
  subject: Subject,
  use: (projector: Projector, seconds: number) => Promise<void>,
): Promise<void> {
  const { scene, renderer, seconds } = subject.now();
  const projector = new Projector(renderer);
  try {
    projector.load(scene);
    await use(projector, seconds);
  } finally {
    projector.dispose();
  }
}

export function pngButton(subject: Subject): HTMLButtonElement {
  return button('Save PNG', () =>
    withProjector(subject, (projector, seconds) => {
      projector.show(seconds);
      return savePng(projector.canvas, `blitfx-${subject.name}.png`);
    }),
  );
}

/** While it works, the button shows the progress and cancels. */
export function videoButton(subject: Subject, leaving: AbortSignal): HTMLButtonElement {
  const LABEL = 'Save video';
  let job: AbortController | undefined;
  leaving.addEventListener('abort', () => job?.abort());

  async function record(projector: Projector, signal: AbortSignal): Promise<void> {
    const { encodeVideo } = await import('./video.js');
    const draw = (seconds: number): void => {
      element.textContent = `Cancel (${Math.floor((100 * seconds) / subject.loopSeconds)}%)`;
      projector.show(seconds);
    };
    const { blob, extension } = await encodeVideo(
      projector.canvas,
      subject.loopSeconds,
      draw,
      signal,
    );
    save(blob, `blitfx-${subject.name}${extension}`);
  }
  const element = button(LABEL, async () => {
    if (job) return job.abort();
    job = new AbortController();
    const { signal } = job;
    element.textContent = 'Cancel (0%)';
    subject.onBusy(true);
    await withProjector(subject, (projector) => record(projector, signal)).catch(
      (error) => signal.aborted || notify(`The video could not be made. ${error.message}`),
    );
    subject.onBusy(false);
    element.textContent = LABEL;
    job = undefined;
  });
  return element;
}
