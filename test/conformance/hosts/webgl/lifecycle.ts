import { beforeAll, expect, it } from 'vitest';
import { expectSameBytes } from '../../../support/pictures.js';
import { isBlank } from '../../limits.js';

/** Runs in the page: defines a game that uses every effect, each in a part of the target. */
function defineGame() {
  globalThis.createGame = (gl) => {
    const flag = new fx.ImageTexture(gl, art.flag);
    const tube = new fx.CrtRenderer(gl);
    const morph = new fx.MorphRenderer(
      gl,
      new cpu.Morph(art.flag, art.speckle, { particleSize: 2 }),
    );
    const ghosts = new fx.AfterimageRenderer(gl, new cpu.Afterimage());
    const smear = new fx.ResidualRenderer(gl, { maxMemory: 1 });
    const parts = [flag, tube, morph, ghosts, smear];
    return {
      parts,
      play(start, between = () => {}) {
        for (let tick = 0; tick < 3; tick++) {
          ghosts.trail.record(start + tick / 20, flag, pose(tick * 5, 24));
          smear.step();
          smear.stamp(flag, pose(30 + tick * 5, 24));
        }
        for (const draw of [
          () => tube.draw(flag, 0, { y: 28, width: 30, height: 20 }),
          () => morph.draw(0.3, pose(34, 0)),
          () => ghosts.draw(start + 0.1),
          () => smear.draw(),
        ]) {
          between();
          draw();
        }
      },
      dispose() {
        for (const part of parts) part.dispose();
      },
    };
  };
}

export function lifecycle({ run }) {
  beforeAll(() => run(defineGame));

  it('come back unaided after a lost context, even if made while it was lost', async () => {
    const { before, after, born } = await run(async () => {
      const screens = new Screens(64, 48);
      const game = createGame(screens.gl);
      game.play(0);
      const before = screens.read();
      let late;
      await loseAndRestore(screens.gl, () => {
        game.play(0.15);
        late = createGame(screens.gl);
      });
      // A frame in which nothing is recorded, as when the game is paused.
      game.parts[3].draw(0.3);
      late.parts[3].draw(0.3);
      game.play(0.3);
      const after = screens.read();
      await loseAndRestore(screens.gl);
      game.dispose();
      late.parts[3].draw(0);
      late.play(0);
      return { before, after, born: screens.read() };
    });
    expect(isBlank(before)).toBe(false);
    expectSameBytes(after.data, before.data, 64);
    expectSameBytes(born.data, before.data, 64);
  });

  it('leave no object or listener once the last is disposed', async () => {
    const { during, counts, after, listeners } = await run(() => {
      const screens = new Screens(8, 8);
      const { gl } = screens;
      const count = countObjects(gl);
      let listeners = 0;
      watch(gl.canvas, /^(add|remove)EventListener$/, (name) => {
        listeners += name.startsWith('add') ? 1 : -1;
      });
      const resident = createGame(gl);
      resident.play(0);
      const counts = [count()];
      let during = 0;
      for (let round = 0; round < 4; round++) {
        const game = createGame(gl);
        gl.canvas.width = 8 + (round % 2) * 70;
        game.parts[4].stamp(game.parts[0]);
        game.parts[4].draw();
        if (round === 0) during = count();
        game.dispose();
      }
      counts.push(count());
      screens.read();
      resident.dispose();
      return { during, counts, after: count(), listeners };
    });
    expect(during).toBeGreaterThan(counts[0]);
    expect(counts[1]).toBe(counts[0]);
    expect({ after, listeners }).toEqual({ after: 0, listeners: 0 });
  });

  it("draw the same whatever state the caller left, and leave the caller's usable", async () => {
    const { clean, dirty, state } = await run(() => {
      const screens = new Screens(64, 48);
      const { gl } = screens;
      createGame(gl).play(0);
      const clean = screens.read();
      screens.clear();
      const [mine, vertices, unpacked] = [
        gl.createVertexArray(),
        gl.createBuffer(),
        gl.createBuffer(),
      ];
      const elsewhere = createTarget(screens.gl, 4, 4);
      const meddle = () => {
        const switches = ['BLEND', 'CULL_FACE', 'DEPTH_TEST', 'RASTERIZER_DISCARD', 'SCISSOR_TEST'];
        for (const name of [...switches, 'SAMPLE_ALPHA_TO_COVERAGE']) gl.enable(gl[name]);
        gl.bindFramebuffer(gl.FRAMEBUFFER, elsewhere.framebuffer);
        gl.viewport(1, 1, 2, 2);
        gl.scissor(0, 0, 1, 1);
        gl.cullFace(gl.FRONT_AND_BACK);
        gl.depthFunc(gl.NEVER);
        gl.colorMask(false, true, false, false);
        gl.blendEquation(gl.FUNC_REVERSE_SUBTRACT);
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
        gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 7);
        gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, unpacked);
        gl.bindVertexArray(mine);
        gl.bindBuffer(gl.ARRAY_BUFFER, vertices);
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
        gl.activeTexture(gl.TEXTURE3);
        gl.bindTexture(gl.TEXTURE_2D, elsewhere.texture);
      };
      meddle();
      createGame(gl).play(0, meddle);
      const get = (name) => gl.getParameter(gl[name]);
      const names = ['CURRENT_PROGRAM', 'VERTEX_ARRAY_BINDING', 'SAMPLER_BINDING', 'BLEND'];
      const state = { left: names.map(get), viewport: [...get('VIEWPORT')] };
      state.unit = get('ACTIVE_TEXTURE') - gl.TEXTURE0;
      gl.activeTexture(gl.TEXTURE3);
      gl.bindVertexArray(mine);
      state.kept = [
        get('TEXTURE_BINDING_2D') === elsewhere.texture,
        gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING) === vertices,
        gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_DIVISOR) === 0,
        get('ELEMENT_ARRAY_BUFFER_BINDING') === null,
      ];
      return { clean, dirty: screens.read(), state };
    });
    expectSameBytes(dirty.data, clean.data, 64);
    expect(state).toEqual({
      left: [null, null, null, false],
      viewport: [0, 0, 64, 48],
      unit: 0,
      kept: [true, true, true, true],
    });
  });

  it.each(['classic', 'stardust'])(
    "keep the caller's textures from unit 3 on: %s",
    async (preset) => {
      const kept = await run((preset) => {
        const { gl } = new Screens(64, 48);
        const morph = new fx.MorphRenderer(gl, new cpu.Morph(art.flag, art.flag, { preset }));
        const mine = [3, 4, 5, 6].map((unit) => {
          const [texture, sampler] = [gl.createTexture(), gl.createSampler()];
          gl.activeTexture(gl.TEXTURE0 + unit);
          gl.bindTexture(gl.TEXTURE_2D, texture);
          gl.bindSampler(unit, sampler);
          return { unit, texture, sampler };
        });
        for (const progress of [0.05, 0.5, 0.95]) morph.draw(progress);
        return mine.map(({ unit, texture, sampler }) => {
          gl.activeTexture(gl.TEXTURE0 + unit);
          const bound = [gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING].map((name) =>
            gl.getParameter(name),
          );
          return bound[0] === texture && bound[1] === sampler;
        });
      }, preset);
      expect(kept).toEqual([true, true, true, true]);
    },
  );

  it("leave the caller's state alone when a morph refuses its arguments", async () => {
    const kept = await run(() => {
      const { gl } = new Screens(64, 48);
      const morph = new fx.MorphRenderer(gl, new cpu.Morph(art.flag, art.flag));
      gl.enable(gl.DEPTH_TEST);
      [() => morph.draw(Number.NaN), () => morph.draw(0, [1, 0, 0, 1, 0, 0])].map(refusal);
      return gl.isEnabled(gl.DEPTH_TEST);
    });
    expect(kept).toBe(true);
  });

  it('name the cause of bad input, and go on working', async () => {
    const { errors, picture } = await run(() => {
      const screens = new Screens(64, 48);
      const { gl } = screens;
      const game = createGame(gl);
      const [flag, tube, morph, ghosts, smear] = game.parts;
      const spent = new fx.ImageTexture(gl, art.flag);
      spent.dispose();
      const errors = [
        () => new fx.CrtRenderer(document.createElement('canvas').getContext('webgl')),
        () => new fx.CrtRenderer(gl, { preset: 'glitch' }),
        () => new fx.ResidualRenderer(gl, { cuont: 3 }),
        () => new fx.ImageTexture(gl, new Image()),
        () => new fx.ImageTexture(gl, new OffscreenCanvas(40_000, 1)),
        () => tube.draw(gl.createTexture(), 0),
        () => tube.draw(flag, 0, gl.createFramebuffer()),
        () => tube.draw(spent, 0),
        () => morph.draw(Number.NaN),
        () => smear.step(-1),
        () => smear.stamp(flag, [1, 0, 0, 1, 0, 0]),
        () => {
          ghosts.trail.record(0, 'hero');
          ghosts.draw(0);
        },
      ].map(refusal);
      ghosts.trail.clear();
      smear.stamp(flag, pose(Number.NaN));
      smear.draw(pose(0, 0, 0));
      new fx.MorphRenderer(gl, new cpu.Morph(new ImageData(2, 2), new ImageData(2, 2))).draw(0.5);
      game.play(0);
      return { errors, picture: screens.read() };
    });
    expect(errors).toEqual(
      [
        /TypeError: gl must be a WebGL2 context/,
        /TypeError: crt must be a Crt/,
        /TypeError: ResidualRenderer has no option "cuont"/,
        /TypeError: image must be .* that has loaded/,
        /RangeError: The image is too large at 40000×1/,
        /TypeError: source must be an ImageTexture, or \{ texture, width, height \}/,
        /TypeError: target must be \{ framebuffer, width, height \}/,
        /has been disposed/,
        /RangeError: progress must be/,
        /RangeError: steps must be/,
        /TypeError: matrix must be/,
        /TypeError: A recorded frame must be .* but is "hero"/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(isBlank(picture)).toBe(false);
  });
}
