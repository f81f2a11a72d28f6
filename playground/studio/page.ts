import { button, chooser, clearNotices, copyButton, el, group, notify } from '../dom.js';
import { createExports } from '../exports/buttons.js';
import { slotsOf } from '../pictures/cast.js';
import { fileIn } from '../pictures/chosen.js';
import { flashes } from '../settings/flashing.js';
import { type Renderer, type Settings, TEXT_KEYS } from '../settings/link.js';
import type { EffectName } from '../settings/options.js';
import { recipeOf } from '../snippets/recipe.js';
import { createCode } from './code.js';
import { Controls } from './controls.js';
import { createPictures } from './pictures.js';
import { createPresets } from './presets.js';
import { Session } from './session.js';
import { createSetting } from './setting.js';
import { Transport } from './transport.js';
import { createUndo } from './undo.js';
import { Viewer } from './viewer.js';

const PRIVACY = 'Drop or paste an image or a video anywhere. It never leaves this browser.';
const FLASHING = 'These settings flash, which can cause seizures, so the picture is paused.';

function section(className: string, title: string, ...children: Node[]): HTMLElement {
  return el('section', { className }, el('h2', {}, title), ...children);
}

function linkButton(session: Session): HTMLElement {
  return copyButton('Copy link', () => {
    const { demo, settings } = session;
    const names = slotsOf(demo, settings).flatMap((slot, i) => {
      const file = settings[TEXT_KEYS[i]] ? undefined : fileIn(slot);
      return file ? `“${file.name}”` : [];
    });
    clearNotices('link');
    if (names.length > 0) {
      notify(
        `The link holds your settings, but not ${names.join(' or ')}. Send that with it.`,
        'link',
      );
    }
    return session.link;
  });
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

  const transport = new Transport(session.scene, session.settings.time, draw, signal);
  const requestFrame = (): void => transport.clock.requestFrame();
  if (flashes(effect, session.settings.options) && transport.clock.isPlaying) {
    transport.clock.setPlaying(false);
    notify(FLASHING, 'flashing');
  }
  const viewer = new Viewer(`${demo.title} preview`, requestFrame, signal);
  const controls = new Controls(effect, demo, session);
  const code = createCode(effect, () => recipeOf(effect, session.settings, session.scene));
  const presets = createPresets(session, signal);
  const undo = createUndo(session, signal);
  const pictures = createPictures(session, signal);
  const setting = createSetting(session);
  const renderers = chooser('segments', 'Renderer', ['CPU', 'GPU'], (name) =>
    session.watch({ renderer: useRenderer(name === 'GPU' ? 'gpu' : 'cpu') }),
  );
  const compare = button('Compare', () =>
    session.watch({ compare: session.settings.compare === undefined ? 0.5 : undefined }),
  );
  const actualSize = button('1:1', () => {
    const isOn = actualSize.ariaPressed !== 'true';
    actualSize.ariaPressed = String(isOn);
    viewer.setActualSize(isOn);
  });
  Object.assign(actualSize, { ariaPressed: 'false', title: 'Show the output pixel for pixel' });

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
      transport.setLoop(scene.seconds);
      viewer.setSplit(settings.compare);
      compare.ariaPressed = String(settings.compare !== undefined);
      renderers.mark(settings.renderer === 'gpu' ? 'GPU' : 'CPU');
      for (const part of [presets, undo, controls, pictures, setting, code]) part.refresh();
    }
    if (!isExporting) viewer.draw(scene, transport.seconds);
  }

  session.settings.renderer = useRenderer(session.settings.renderer);
  session.onChange = () => {
    isStale = true;
    requestFrame();
  };
  transport.clock.onToggle = () => session.watch({ time: transport.settle() });
  viewer.splitter.oninput = () => session.watch({ compare: viewer.splitter.valueAsNumber });

  const exports = createExports(
    {
      name: effect,
      now: (change) => ({
        scene: session.createScene(change),
        renderer: session.settings.renderer,
        seconds: transport.seconds,
      }),
      onBusy(isBusy) {
        isExporting = isBusy;
        requestFrame();
      },
    },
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
      group('shares', 'Export', ...exports, linkButton(session)),
      renderers.element,
      compare,
      actualSize,
      viewer.readout,
    ),
    section('pictures', 'Your pictures', el('p', {}, PRIVACY), pictures.element, setting.element),
    el(
      'div',
      { className: 'panel' },
      section('looks', 'Presets', undo.element, presets.element),
      controls.element,
    ),
    section('listing', 'Code for these settings', code.element),
  );
}
