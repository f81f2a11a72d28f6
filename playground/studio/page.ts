import { button, chooser, copyButton, el, group, notify } from '../dom.js';
import type { Renderer, Settings } from '../settings/link.js';
import type { EffectName } from '../settings/options.js';
import { createCode } from './code.js';
import { Controls } from './controls.js';
import { pngButton, type Subject, videoButton } from './exports.js';
import { createPictures } from './pictures.js';
import { Session } from './session.js';
import { Transport } from './transport.js';
import { Viewer } from './viewer.js';

const PRIVACY = 'Drop or paste your own anywhere. They never leave this browser.';

function section(className: string, title: string, ...children: Node[]): HTMLElement {
  return el('section', { className }, el('h2', {}, title), ...children);
}

/** An effect's page. */
export function createStudio(
  effect: EffectName,
  linked: Settings | undefined,
  signal: AbortSignal,
): HTMLElement {
  const session = new Session(effect, linked, signal);
  const { demo } = session;
  let [isStale, isExporting] = [true, false];

  const transport = new Transport(demo, session.settings.time, draw, signal);
  const requestFrame = (): void => transport.clock.requestFrame();
  const viewer = new Viewer(`${demo.title} preview`, requestFrame, signal);
  const controls = new Controls(effect, demo, session);
  const code = createCode(() => {
    const { size, zoom } = session.scene;
    return { effect, options: session.settings.options, size, zoom };
  });
  const presets = chooser('presets', 'Presets', Object.keys(demo.presets), (name) =>
    session.update({ options: demo.presets[name] }),
  );
  const renderers = chooser('segments', 'Renderer', ['CPU', 'GPU'], (name) =>
    session.update({ renderer: useRenderer(name === 'GPU' ? 'gpu' : 'cpu') }),
  );
  const compare = button('Compare', () =>
    session.update({ compare: session.settings.compare === undefined ? 0.5 : undefined }),
  );

  /** Returns the renderer that is then in use. */
  function useRenderer(wanted: Renderer): Renderer {
    try {
      viewer.setRenderer(wanted);
      return wanted;
    } catch (error) {
      notify(error);
      return 'cpu';
    }
  }
  function draw(): void {
    const { scene, settings } = session;
    if (isStale) {
      isStale = false;
      viewer.setSplit(settings.compare);
      compare.ariaPressed = String(settings.compare !== undefined);
      renderers.mark(settings.renderer === 'gpu' ? 'GPU' : 'CPU');
      presets.mark(session.preset);
      controls.refresh();
      code.refresh();
    }
    if (!isExporting) viewer.draw(scene, transport.seconds);
  }

  session.settings.renderer = useRenderer(session.settings.renderer);
  session.onChange = () => {
    isStale = true;
    requestFrame();
  };
  transport.clock.onToggle = () => session.update({ time: transport.settle() });
  viewer.splitter.oninput = () => session.update({ compare: viewer.splitter.valueAsNumber });

  const subject: Subject = {
    name: effect,
    loopSeconds: demo.seconds,
    now: () => ({
      scene: session.createScene(),
      renderer: session.settings.renderer,
      seconds: transport.seconds,
    }),
    onBusy(isBusy) {
      isExporting = isBusy;
      requestFrame();
    },
  };
  const shares = [
    pngButton(subject),
    videoButton(subject, signal),
    copyButton('Copy link', () => session.link),
  ];
  const pictures = createPictures(
    demo.slots,
    () => session.update({ options: session.settings.options }),
    signal,
  );
  return el(
    'div',
    { className: 'studio' },
    el('div', { className: 'heading' }, el('h1', {}, demo.title), el('p', {}, demo.summary)),
    el('div', { className: 'screen' }, viewer.element, transport.element),
    el(
      'div',
      { className: 'toolbar' },
      renderers.element,
      compare,
      viewer.readout,
      group('shares', 'Export', ...shares),
    ),
    el(
      'div',
      { className: 'panel' },
      section('looks', 'Presets', presets.element),
      controls.element,
    ),
    section('pictures', 'Pictures', el('p', {}, PRIVACY), pictures),
    section('listing', 'Code for these settings', code.element),
  );
}
