// What a game needs, one statement each.
import { BitmapData } from 'blitfx';
import { show } from 'blitfx/canvas';
import { addAfterimage, addCrt, assemble, dissolve, Sprite, Stage } from 'blitfx/stage';
import { NIGHT_GROUND, nightLake } from '../art/backdrops.js';
import { foxStanding } from '../art/fox.js';
import { enlarge, once } from '../art/paint.js';
import { Clock } from '../clock.js';
import { el, watchView } from '../dom.js';
import { createExhibit, type Trick } from './exhibit.js';

const SIZE = { width: 480, height: 270 };
const ENDS = [330, 630];
const DASH_SECONDS = 0.25;
/** By then every trick is over, and the scene can sleep. */
const SECONDS_AWAKE = 1.6;
/** Each one is asked for by a press. */
const IN_FULL = { respectReducedMotion: false };

function createScene(signal: AbortSignal) {
  const stage = new Stage({ ...SIZE, background: 0 });
  const art = [nightLake(), enlarge(foxStanding()[0], 3)].map((pixels) =>
    BitmapData.fromPixels(pixels),
  );
  stage.add(new Sprite(art[0]));
  const feet = { x: ENDS[0], y: NIGHT_GROUND, pivotX: art[1].width / 2, pivotY: art[1].height };
  const fox = stage.add(new Sprite(art[1], feet));
  stage.camera.lookAt(480, 300);
  const ramp = [0x7df9ff, 0x8a4dff, 0xff3ca6];
  const trail = addAfterimage(fox, {
    emitting: false,
    interval: 0.04,
    count: 12,
    silhouette: true,
    ramp,
  });
  const crt = addCrt(stage.camera, { curvature: 0, scanlines: 0.3, ...IN_FULL });
  let goal = ENDS[0];
  stage.onTick((step) => {
    const reach = ((ENDS[1] - ENDS[0]) * step) / DASH_SECONDS;
    fox.x += Math.max(-reach, Math.min(reach, goal - fox.x));
  });
  function dash(): void {
    goal = goal === ENDS[0] ? ENDS[1] : ENDS[0];
    fox.scaleX = goal > fox.x ? 1 : -1;
    fox.visible = true;
    trail.emitFor(DASH_SECONDS);
  }
  signal.addEventListener('abort', () => {
    for (const thing of [stage, ...art]) thing.dispose();
  });
  return { stage, fox, crt, dash };
}

export function createMoments(signal: AbortSignal): HTMLElement {
  const canvas = el('canvas', { ...SIZE, role: 'img', ariaLabel: 'A fox by a lake at night' });
  const scene = once(() => createScene(signal));
  let [awakeFor, isInView] = [0, false];
  const clock = new Clock((seconds) => {
    awakeFor -= seconds;
    if (awakeFor <= 0 && clock.isPlaying) clock.setPlaying(false);
    if (!isInView) return;
    scene().stage.advance(seconds);
    show(canvas, scene().stage.render());
  }, signal);
  watchView(
    canvas,
    (isIn) => {
      isInView = isIn;
      clock.requestFrame();
    },
    signal,
  );
  const trick = (code: string, act: (parts: ReturnType<typeof createScene>) => unknown): Trick => ({
    code,
    run() {
      awakeFor = SECONDS_AWAKE;
      clock.setPlaying(true);
      return act(scene());
    },
  });
  return createExhibit('In a game, one line each', canvas, {
    Dash: trick(`trail.emitFor(${DASH_SECONDS});`, ({ dash }) => dash()),
    Hit: trick('crt.burst();', ({ crt }) => crt.burst()),
    Die: trick('await dissolve(fox);', ({ fox }) => {
      fox.visible = true;
      return dissolve(fox, IN_FULL);
    }),
    Spawn: trick('await assemble(fox);', ({ fox }) => assemble(fox, IN_FULL)),
  });
}
