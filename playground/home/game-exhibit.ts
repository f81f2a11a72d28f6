// The exhibit of common game events (dash, hit, die and spawn), each of which takes one statement.
import { BitmapData } from 'blitfx';
import { show } from 'blitfx/canvas';
import { addAfterimage, addCrt, assemble, dissolve, Sprite, Stage } from 'blitfx/stage';
import { NIGHT_GROUND_Y, nightLake } from '../art/backdrops.js';
import { foxStanding } from '../art/fox.js';
import { enlarge, lazy } from '../art/paint.js';
import { Clock } from '../clock.js';
import { el, watchVisibility } from '../dom.js';
import { createExhibit, type ExhibitAction } from './exhibit.js';

const SIZE = { width: 480, height: 270 };
/** The two x positions between which the fox dashes. */
const DASH_ENDS = [330, 630];
const DASH_SECONDS = 0.25;
/** Every action has finished after this many seconds, so the clock can pause. */
const ACTION_SECONDS = 1.6;
/** The effects play only when the visitor presses a button, so they ignore reduced motion. */
const FULL_MOTION = { respectReducedMotion: false };

function createScene(signal: AbortSignal) {
  const stage = new Stage({ ...SIZE, background: 0 });
  const art = [nightLake(), enlarge(foxStanding()[0], 3)].map((pixels) =>
    BitmapData.fromPixels(pixels),
  );
  stage.add(new Sprite(art[0]));
  const feet = {
    x: DASH_ENDS[0],
    y: NIGHT_GROUND_Y,
    pivotX: art[1].width / 2,
    pivotY: art[1].height,
  };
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
  const crt = addCrt(stage.camera, { curvature: 0, scanlines: 0.3, ...FULL_MOTION });
  let targetX = DASH_ENDS[0];
  stage.onTick((step) => {
    const maxMove = ((DASH_ENDS[1] - DASH_ENDS[0]) * step) / DASH_SECONDS;
    fox.x += Math.max(-maxMove, Math.min(maxMove, targetX - fox.x));
  });
  function dash(): void {
    targetX = targetX === DASH_ENDS[0] ? DASH_ENDS[1] : DASH_ENDS[0];
    fox.scaleX = targetX > fox.x ? 1 : -1;
    fox.visible = true;
    trail.emitFor(DASH_SECONDS);
  }
  signal.addEventListener('abort', () => {
    for (const resource of [stage, ...art]) resource.dispose();
  });
  return { stage, fox, crt, dash };
}

export function createGameExhibit(signal: AbortSignal): HTMLElement {
  const canvas = el('canvas', { ...SIZE, role: 'img', ariaLabel: 'A fox by a lake at night' });
  const scene = lazy(() => createScene(signal));
  let [secondsLeft, isInView] = [0, false];
  const clock = new Clock((seconds) => {
    secondsLeft -= seconds;
    if (secondsLeft <= 0 && clock.isPlaying) clock.setPlaying(false);
    if (!isInView) return;
    scene().stage.advance(seconds);
    show(canvas, scene().stage.render());
  }, signal);
  watchVisibility(
    canvas,
    (isVisible) => {
      isInView = isVisible;
      clock.requestFrame();
    },
    signal,
  );
  const action = (
    code: string,
    act: (parts: ReturnType<typeof createScene>) => unknown,
  ): ExhibitAction => ({
    code,
    run() {
      secondsLeft = ACTION_SECONDS;
      clock.setPlaying(true);
      return act(scene());
    },
  });
  return createExhibit('In a game, one line each', canvas, {
    Dash: action(`trail.emitFor(${DASH_SECONDS});`, ({ dash }) => dash()),
    Hit: action('crt.burst();', ({ crt }) => crt.burst()),
    Die: action('await dissolve(fox);', ({ fox }) => {
      fox.visible = true;
      return dissolve(fox, FULL_MOTION);
    }),
    Spawn: action('await assemble(fox);', ({ fox }) => assemble(fox, FULL_MOTION)),
  });
}
