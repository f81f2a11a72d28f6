import { FOG_STAMP, literalOf, objectOf, type Recipe, screenOf, swingOf } from './recipe.js';

const ADDONS = ['EffectComposer', 'OutputPass', 'RenderPass']
  .map((name) => `import { ${name} } from 'three/addons/postprocessing/${name}.js';\n`)
  .join('');

/** A scene in which a unit is one of the options' pixels. */
function opening(recipe: Recipe, name: string, addons = ''): string {
  const { width, height } = screenOf(recipe);
  const { background, zoom } = recipe;
  const settings = [
    zoom
      ? `renderer.setDrawingBufferSize(${width}, ${height}, ${zoom});`
      : `renderer.setSize(${width}, ${height});`,
    ...(background === undefined ? [] : [`renderer.setClearColor(${literalOf(background)});`]),
  ];
  return `import { ${name} } from 'blitfx/three';
import * as THREE from 'three';
${addons}
const renderer = new THREE.WebGLRenderer({ alpha: true });
${settings.join('\n')}
document.body.append(renderer.domElement);
const scene = new THREE.Scene();
const camera = new THREE.OrthographicCamera(0, ${width}, 0, -${height}, -1, 1);
const loader = new THREE.TextureLoader();`;
}

function plane(name: string, extra = ''): string {
  return `const map = await loader.loadAsync('${name}.png');
map.colorSpace = THREE.SRGBColorSpace;
const ${name} = new THREE.Mesh(
  new THREE.PlaneGeometry(map.width, map.height),
  new THREE.MeshBasicMaterial({ map, transparent: true${extra} }),
);
scene.add(${name});`;
}

const COMPOSER = `const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(new OutputPass());`;

function residual(recipe: Recipe): string {
  const swing = swingOf(recipe);
  const faint = recipe.options.fog
    ? `smear.stampAlpha = ${FOG_STAMP}; // Fog builds up from faint stamps.\n`
    : '';
  return `${opening(recipe, 'ResidualPass', ADDONS)}
${plane('sprite')}

const options = ${objectOf(recipe)};
const smear = new ResidualPass(scene, camera, { objects: [sprite], ...options });
${faint}
${COMPOSER}
composer.addPass(smear);
renderer.setAnimationLoop((now) => {
  const seconds = now / 1000;
  sprite.position.x = ${swing.x};
  sprite.position.y = -(${swing.y});
  composer.render();
});`;
}

function crt(recipe: Recipe): string {
  return `${opening(recipe, 'CrtPass', ADDONS)}
${plane('picture')}
picture.position.set(map.width / 2, -map.height / 2, 0);
map.magFilter = THREE.NearestFilter;

${COMPOSER}
composer.addPass(new CrtPass(${objectOf(recipe)}));
renderer.setAnimationLoop(() => composer.render());`;
}

function morph(recipe: Recipe): string {
  const { size, mode } = recipe;
  const second = mode
    ? 'const nothing = new ImageData(from.width, from.height);'
    : "const to = await loader.loadAsync('to.png');";
  const ends = { dissolve: 'from, nothing', assemble: 'nothing, from', morph: 'from, to' };
  return `${opening(recipe, 'MorphMesh')}
const from = await loader.loadAsync('from.png');
${second}

const morph = new MorphMesh(${ends[mode ?? 'morph']}, ${objectOf(recipe)});

morph.scale.setScalar(from.height);
morph.position.set(${size.width / 2}, -${size.height / 2}, 0);
scene.add(morph);
renderer.setAnimationLoop(() => renderer.render(scene, camera));
await morph.play();`;
}

export const three = { residual, crt, morph };
