import type { PointLike } from 'blitfx';
import {
  colorLiteral,
  FOG_STAMP_ALPHA,
  motionCode,
  optionsLiteral,
  type SnippetConfig,
  unzoomedSize,
} from './config.js';

const ADDONS = ['EffectComposer', 'OutputPass', 'RenderPass']
  .map((name) => `import { ${name} } from 'three/addons/postprocessing/${name}.js';\n`)
  .join('');

/**
 * Returns the code that sets up a scene in which one unit is one pixel, as the options count them.
 */
function setupCode(config: SnippetConfig, name: string, addons = ''): string {
  const { width, height } = unzoomedSize(config);
  const { background, zoom } = config;
  const sizeLine = zoom
    ? `renderer.setDrawingBufferSize(${width}, ${height}, ${zoom});`
    : `renderer.setSize(${width}, ${height});`;
  // The renderer's clear colour would be converted to sRGB twice on its way through a composer.
  const backgroundLine =
    background === undefined
      ? ''
      : `\nscene.background = new THREE.Color(${colorLiteral(background)});`;
  return `import { ${name} } from 'blitfx/three';
import * as THREE from 'three';
${addons}
const renderer = new THREE.WebGLRenderer({ alpha: true });
${sizeLine}
document.body.append(renderer.domElement);
const scene = new THREE.Scene();${backgroundLine}
const camera = new THREE.OrthographicCamera(0, ${width}, 0, -${height}, -1, 1);
const loader = new THREE.TextureLoader();`;
}

function planeCode(name: string, extra = ''): string {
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

/** Returns the code that moves `sprite` in every frame, and then runs the statement `render`. */
function motionLoop(config: SnippetConfig, render: string): string {
  const motion = motionCode(config);
  return `renderer.setAnimationLoop((now) => {
  const seconds = now / 1000;
  sprite.position.x = ${motion.x};
  sprite.position.y = -(${motion.y});
  ${render}
});`;
}

function afterimage(config: SnippetConfig): string {
  // The world's y axis points up in three.js, and down in the preview.
  const offset = config.options.offset as PointLike | undefined;
  const options = { ...config.options, offset: offset && { x: offset.x, y: -offset.y } };
  return `${setupCode(config, 'addAfterimage')}
${planeCode('sprite')}

addAfterimage(sprite, ${optionsLiteral({ ...config, options })});

${motionLoop(config, 'renderer.render(scene, camera);')}`;
}

function residual(config: SnippetConfig): string {
  const fogLine = config.options.fog
    ? `smear.stampAlpha = ${FOG_STAMP_ALPHA}; // Fog builds up from faint stamps.\n`
    : '';
  return `${setupCode(config, 'ResidualPass', ADDONS)}
${planeCode('sprite')}

const options = ${optionsLiteral(config)};
const smear = new ResidualPass(scene, camera, { objects: [sprite], ...options });
${fogLine}
${COMPOSER}
composer.addPass(smear);
${motionLoop(config, 'composer.render();')}`;
}

function crt(config: SnippetConfig): string {
  return `${setupCode(config, 'CrtPass', ADDONS)}
${planeCode('picture')}
picture.position.set(map.width / 2, -map.height / 2, 0);
map.magFilter = THREE.NearestFilter;

${COMPOSER}
composer.addPass(new CrtPass(${optionsLiteral(config)}));
renderer.setAnimationLoop(() => composer.render());`;
}

function morph(config: SnippetConfig): string {
  const { size, mode } = config;
  const second = mode
    ? 'const nothing = new ImageData(from.width, from.height);'
    : "const to = await loader.loadAsync('to.png');";
  const ends = { dissolve: 'from, nothing', assemble: 'nothing, from', morph: 'from, to' };
  return `${setupCode(config, 'MorphMesh')}
const from = await loader.loadAsync('from.png');
${second}

const morph = new MorphMesh(${ends[mode ?? 'morph']}, ${optionsLiteral(config)});

morph.scale.setScalar(from.height);
morph.position.set(${size.width / 2}, -${size.height / 2}, 0);
scene.add(morph);
renderer.setAnimationLoop(() => renderer.render(scene, camera));
await morph.play();`;
}

export const three = { afterimage, residual, crt, morph };
