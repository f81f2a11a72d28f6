// Runs in Firefox, which no driver controls here, and posts what it finds to the address in the hash.
async function examine() {
  const paths = ['index', 'hosts/stage/index', 'hosts/canvas/index', 'hosts/webgl/index'];
  const fx = Object.assign(
    {},
    ...(await Promise.all(paths.map((path) => import(`/dist/${path}.js`)))),
  );
  const { fingerprints } = await import('../stage/scenes.js');
  const canvas = document.querySelector('canvas');
  // One line in every eight is white.
  const data = new Uint8ClampedArray(800 * 80 * 4).map((_, i) =>
    i % 4 === 3 || i % 32 < 4 ? 255 : 0,
  );
  const shrunk = await fx.loadPixels({ width: 800, height: 80, data }, { width: 37 });
  fx.show(canvas, new fx.BitmapData(40, 20));
  const size = [canvas.clientWidth, canvas.clientHeight];
  const morph = await fx.showMorph(canvas, shrunk, shrunk, { duration: 0.1 });
  return {
    frames: await fingerprints(fx),
    greys: [...shrunk.data.filter((_, i) => i % 4 === 0)],
    size,
    arrived: await morph.play(),
    disposes: typeof morph[Symbol.dispose],
  };
}

const found = await examine().catch((error) => ({ error: String(error) }));
fetch(location.hash.slice(1), { method: 'POST', mode: 'no-cors', body: JSON.stringify(found) });
