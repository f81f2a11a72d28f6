import { button, buttonGroup, clearNotices, copyButton, el, notify } from '../dom.js';
import { createExportButtons } from '../exports/buttons.js';
import { activeSlots, shownFile } from '../pictures/prepare-art.js';
import { flashes } from '../settings/flashing.js';
import type { Renderer, Settings } from '../settings/link.js';
import type { EffectName } from '../settings/options.js';
import { createSnippetConfig } from '../snippets/config.js';
import { createCodePanel } from './code.js';
import { Controls } from './controls.js';
import { createOutputSettings } from './output-settings.js';
import { createPictureSlots } from './pictures.js';
import { PlaybackBar } from './playback-bar.js';
import { createPresets } from './presets.js';
import { StudioState } from './state.js';
import { createUndo } from './undo.js';
import { Viewer } from './viewer.js';

const PRIVACY_NOTE = 'Drop or paste an image or a video anywhere. It never leaves this browser.';
const FLASHING_NOTICE = 'These settings flash, which can cause seizures, so the picture is paused.';

/** While footage is being decoded, playback may run this far ahead of it. Then it waits. */
const MAX_LEAD_SECONDS = 0.1;

function section(className: string, title: string, ...children: Node[]): HTMLElement {
  return el('section', { className }, el('h2', {}, title), ...children);
}

/** The code needs the library, so these links follow it. */
function manualLinks(effect: EffectName): HTMLElement {
  return el(
    'p',
    { className: 'next-steps' },
    el('a', { className: 'way', href: '#manual' }, 'Get the library'),
    el(
      'a',
      { className: 'way', href: `#manual/docs/${effect}.md#options` },
      'Read about the options',
    ),
  );
}

function linkButton(state: StudioState): HTMLElement {
  return copyButton('Copy link', () => {
    const { demo, settings } = state;
    const names = activeSlots(demo, settings).flatMap((_, i) => {
      const file = shownFile(settings, i);
      return file ? `“${file.name}”` : [];
    });
    clearNotices('link');
    if (names.length > 0) {
      notify(
        `The link holds your settings, but not ${names.join(' or ')}. Send that with it.`,
        'link',
      );
    }
    return state.link;
  });
}

/**
 * Creates an effect's page, called the studio: the preview, the controls, the exports and the code.
 */
export function createStudio(
  effect: EffectName,
  linkSettings: Settings | undefined,
  signal: AbortSignal,
): HTMLElement {
  const state = new StudioState(effect, linkSettings, signal);
  const { demo } = state;
  let [isStale, isExporting] = [true, false];

  const playback = new PlaybackBar(state.scene, state.settings.time, draw, signal);
  const requestFrame = (): void => playback.clock.requestFrame();
  if (flashes(effect, state.settings.options) && playback.clock.isPlaying) {
    playback.clock.setPlaying(false);
    notify(FLASHING_NOTICE, 'flashing');
  }
  const viewer = new Viewer(`${demo.title} preview`, requestFrame, signal);
  const controls = new Controls(effect, demo, state);
  const code = createCodePanel(effect, () =>
    createSnippetConfig(effect, state.settings, state.scene),
  );
  const presets = createPresets(state, signal);
  const undo = createUndo(state, signal);
  const pictures = createPictureSlots(state, signal);
  const outputSettings = createOutputSettings(state);
  const renderers = buttonGroup('segments', 'Renderer', ['CPU', 'GPU'], (name) =>
    state.updateView({ renderer: useRenderer(name === 'GPU' ? 'gpu' : 'cpu') }),
  );
  const compare = button('Compare', () =>
    state.updateView({ compare: state.settings.compare === undefined ? 0.5 : undefined }),
  );
  const actualSize = button('1:1', () => {
    const isOn = actualSize.ariaPressed !== 'true';
    actualSize.ariaPressed = String(isOn);
    viewer.setActualSize(isOn);
  });
  Object.assign(actualSize, { ariaPressed: 'false', title: 'Show the output pixel for pixel' });

  /** Tries to switch renderer, and returns the renderer that is in use afterwards. */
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
    const { scene, settings } = state;
    const needsFrame = isStale || !isExporting;
    if (isStale) {
      isStale = false;
      playback.setLoopDuration(scene.seconds);
      viewer.hasHardAlpha = settings.format === 'gif' && scene.backdrop === 'clear';
      viewer.setSplit(settings.compare);
      compare.ariaPressed = String(settings.compare !== undefined);
      renderers.mark(settings.renderer === 'gpu' ? 'GPU' : 'CPU');
      for (const component of [presets, undo, controls, pictures, outputSettings, code, exports])
        component.refresh();
    }
    if (playback.clock.isPlaying && viewer.seekingTo !== undefined)
      playback.seconds = Math.min(playback.seconds, viewer.seekingTo + MAX_LEAD_SECONDS);
    if (needsFrame || !playback.clock.isPlaying)
      viewer.draw(viewer.isActualSize ? scene : state.previewScene, playback.seconds);
  }

  state.settings.renderer = useRenderer(state.settings.renderer);
  state.onChange = () => {
    isStale = true;
    requestFrame();
  };
  playback.clock.onToggle = () => state.updateView({ time: playback.snapPausedTime() });
  viewer.splitter.oninput = () => state.updateView({ compare: viewer.splitter.valueAsNumber });

  const exports = createExportButtons(
    {
      state,
      getSeconds: () => playback.seconds,
      onBusy(isBusy) {
        isExporting = isBusy;
        requestFrame();
      },
    },
    linkButton(state),
    signal,
  );
  return el(
    'div',
    { className: 'studio' },
    el('div', { className: 'heading' }, el('h1', {}, demo.title), el('p', {}, demo.summary)),
    el('div', { className: 'screen' }, viewer.element, playback.element),
    el(
      'div',
      { className: 'toolbar' },
      exports.element,
      renderers.element,
      compare,
      actualSize,
      viewer.readout,
    ),
    section(
      'pictures',
      'Your pictures',
      el('p', {}, PRIVACY_NOTE),
      pictures.element,
      outputSettings.element,
    ),
    el(
      'div',
      { className: 'panel' },
      section('looks', 'Presets', undo.element, presets.element),
      controls.element,
    ),
    section('listing', 'Code for these settings', code.element, manualLinks(effect)),
  );
}
