import { toCanvas } from '../art/paint.js';
import { buttonGroup, group, singleClickButton } from '../dom.js';
import type { Settings } from '../settings/link.js';
import type { StudioComponent } from '../studio/component.js';
import type { StudioState } from '../studio/state.js';
import { drawFrames, type EncodedFile, type ExportJob } from './export-job.js';
import { savePng } from './save.js';
import { saveInBackground } from './saving.js';
import { createSummary } from './summary.js';

/** What the export buttons need from an effect's page. */
export interface ExportSource {
  state: StudioState;
  /** Returns the time on show. */
  getSeconds(): number;
  /** Called when a save starts and ends, so that the preview can stop drawing meanwhile. */
  onBusy(isBusy: boolean): void;
}

/** The kinds of file, each with the label of the save button. */
const KINDS = { Video: 'Save video', Transparent: 'Save transparent video', GIF: 'Save GIF' };
type Kind = keyof typeof KINDS;

function kindOf({ format, backdrop }: Settings): Kind {
  return format === 'gif' ? 'GIF' : backdrop === 'clear' ? 'Transparent' : 'Video';
}

/** Only a GIF that is made transparent on purpose should be, so the other kinds get a backdrop. */
function settingsFor(kind: Kind, { backdrop }: Settings): Partial<Settings> {
  return {
    format: kind === 'GIF' ? 'gif' : undefined,
    backdrop: kind === 'Transparent' ? 'clear' : backdrop === 'clear' ? undefined : backdrop,
  };
}

/** The encoders are imported on demand, because they are as large as the rest of the site. */
async function encode(kind: Kind, job: ExportJob): Promise<EncodedFile> {
  return kind === 'GIF'
    ? (await import('./gif.js')).encodeGif(job)
    : (await import('./video.js')).encodeVideo(job);
}

/** Creates the choice of format, the save buttons, and the line that describes the file. */
export function createExportButtons(
  { state, getSeconds, onBusy }: ExportSource,
  linkButton: HTMLElement,
  pageSignal: AbortSignal,
): StudioComponent {
  const { effect } = state;
  const snapshot = (): Omit<ExportJob, 'signal'> => ({
    effect,
    scene: state.createScene(),
    renderer: state.settings.renderer,
  });
  const kinds = buttonGroup('segments', 'Format', Object.keys(KINDS) as Kind[], (kind) => {
    if (kind !== kindOf(state.settings)) state.update(settingsFor(kind, state.settings));
  });
  async function saveAnimation(): Promise<void> {
    const [kind, job] = [kindOf(state.settings), snapshot()];
    const name = `blitfx-${effect}${kind === 'Transparent' ? '-transparent' : ''}`;
    await saveInBackground(name, (control) => {
      onBusy(true);
      return encode(kind, { ...job, ...control }).finally(() => onBusy(false));
    });
  }
  async function saveFrame(): Promise<void> {
    const job = { ...snapshot(), signal: new AbortController().signal };
    for await (const { pixels } of drawFrames(job, [{ seconds: getSeconds(), duration: 0 }]))
      await savePng(toCanvas(pixels), `blitfx-${effect}.png`);
  }
  const save = singleClickButton('', saveAnimation, 'save');
  const summary = createSummary(state, pageSignal);
  const buttons = [save, singleClickButton('Save PNG', saveFrame), linkButton];
  return {
    element: group('shares', 'Export', kinds.element, ...buttons, summary.element),
    refresh() {
      kinds.mark(kindOf(state.settings));
      save.textContent = KINDS[kindOf(state.settings)];
      summary.refresh();
    },
  };
}
