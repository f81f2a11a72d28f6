import { chooser, el, watchView } from '../dom.js';
import type { Part } from './part.js';
import { Projector } from './projector.js';
import type { Session } from './session.js';

const THUMBNAIL = { width: 192, height: 108 };
/** A tube's pattern needs room, so a CRT's thumbnail is a detail of a larger picture. */
const TUBE = { width: 640, height: 360 };
/** Where the built-in title stands, as a share of the way across and down. */
const TITLE_AT = 0.12;
/** Presets differ most in a burst, which this makes last for the whole poster. */
const IN_A_BURST = { burstInterval: 4, burstDuration: 4 };

/** Each preset as a picture of the visitor's own art, drawn one to a frame once they are in view. */
export function createPresets(session: Session, signal: AbortSignal): Part {
  const { demo, effect } = session;
  const names = Object.keys(demo.presets);
  const { element, mark } = chooser('presets', 'Presets', names, (name) =>
    session.update({ options: session.optionsOf(name) }),
  );
  const canvases = [...element.children].map((button) =>
    button.insertBefore(el('canvas', { ...THUMBNAIL, ariaHidden: 'true' }), button.firstChild),
  );
  const projector = new Projector('cpu');
  let shown: unknown[] = [];
  let [next, isScheduled, isInView] = [0, false, false];

  function drawNext(): void {
    isScheduled = false;
    if (!isInView || signal.aborted || next === names.length) return;
    const { staging } = session;
    const size = effect === 'crt' ? TUBE : THUMBNAIL;
    const options = {
      ...session.optionsOf(names[next], size),
      ...(effect === 'crt' && IN_A_BURST),
    };
    const scene = demo.createScene(options, { ...staging, size });
    projector.load(scene);
    projector.show(scene.poster);
    const pen = canvases[next++].getContext('2d') as CanvasRenderingContext2D;
    pen.globalCompositeOperation = 'copy';
    const share = staging.clips[0] ? 0.5 : TITLE_AT;
    const [left, top] = [THUMBNAIL.width - size.width, THUMBNAIL.height - size.height];
    pen.drawImage(projector.canvas, Math.round(left * share), Math.round(top * share));
    schedule();
  }
  function schedule(): void {
    if (!isScheduled) requestAnimationFrame(drawNext);
    isScheduled = true;
  }
  watchView(
    element,
    (isIn) => {
      isInView = isIn;
      schedule();
    },
    signal,
  );
  signal.addEventListener('abort', () => projector.dispose());
  return {
    element,
    refresh() {
      mark(session.preset);
      const { backdrop, mode, clips } = session.staging;
      const subject = [backdrop, mode, clips[0], clips[1]];
      if (subject.every((part, i) => part === shown[i])) return;
      [shown, next] = [subject, 0];
      schedule();
    },
  };
}
