// Runs in the page, bundled with the real packages and with the manual's own components.
import { Effects } from '@react-three/drei';
import { _roots, Canvas } from '@react-three/fiber';
import { EffectComposer, ToneMapping } from '@react-three/postprocessing';
import { CrtPass, ResidualPass } from 'blitfx/three';
import * as recipes from 'manual';
import * as postprocessing from 'postprocessing';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import * as THREE from 'three';

const { Crt, Ghosts, Logo, Mortal, Shapeshifter, Smear } = recipes;
const GREY_BLUE = 0x406080;

function Box({ color, ...props }) {
  return (
    <mesh scale={2} {...props}>
      <boxGeometry />
      <meshBasicMaterial color={color} />
    </mesh>
  );
}

const square = (...rgb) => ({ width: 1, height: 1, data: Uint8ClampedArray.of(...rgb, 255) });
const [RED, BLUE] = [square(255, 0, 0), square(0, 0, 255)];
const backdrop = <color attach="background" args={[GREY_BLUE]} />;
const NEUTRAL = postprocessing.ToneMappingMode.LINEAR;

/** Each scene goes from one state to another as `isLater` turns true. */
const SCENES = {
  logo: (isLater) => <Logo from={RED} to={BLUE} isChanged={isLater} scale={3} />,
  morph: (isLater) => (
    <Shapeshifter isChanged={isLater}>
      <Box color="red" />
      <Box color="blue" />
    </Shapeshifter>
  ),
  mortal: (isLater) => (
    <Mortal isAlive={!isLater}>
      <Box color="red" />
    </Mortal>
  ),
  ghosts: (isLater) => (
    <group position-x={isLater ? 50 : 0}>
      <Ghosts isDashing={!isLater}>
        <Box color="red" />
      </Ghosts>
    </group>
  ),
  smear: (isLater) => (
    <>
      <Box color="red" position-x={isLater ? 50 : 0} />
      <Smear count={255} />
    </>
  ),
  alone: (isLater) => (
    <>
      {backdrop}
      {isLater || <Crt />}
    </>
  ),
  postprocessing: (isLater) => (
    <>
      {backdrop}
      <EffectComposer multisampling={0}>
        <ToneMapping mode={NEUTRAL} />
        {isLater || <Crt />}
      </EffectComposer>
    </>
  ),
  drei: () => (
    <>
      {backdrop}
      <Effects multisamping={0}>
        <Crt preset="classic" />
      </Effects>
    </>
  ),
};

// Each frame lasts a tenth of a second, however slow the machine is.
let now = 0;
performance.now = () => now;
export const nextFrame = requestAnimationFrame.bind(globalThis);
globalThis.requestAnimationFrame = (callback) =>
  nextFrame(() => {
    now += 100;
    callback(now);
  });

let root;

export function show(name, isLater, frameloop) {
  root ??= createRoot(document.body.appendChild(document.createElement('div')));
  const gl = { preserveDrawingBuffer: true, antialias: false };
  root.render(
    <StrictMode>
      <Canvas key={name} flat frameloop={frameloop} gl={gl} style={{ width: 48, height: 48 }}>
        {SCENES[name](isLater)}
      </Canvas>
    </StrictMode>,
  );
}

/** The colour at a share of the way along a canvas's diagonal. */
export function colorAt(share, canvas = document.querySelector('canvas')) {
  const context = new OffscreenCanvas(48, 48).getContext('2d');
  if (canvas) context.drawImage(canvas, 0, 0);
  return [...context.getImageData(48 * share, 48 * share, 1, 1).data];
}

/** Whether the canvas has stopped asking for frames. */
export function isIdle() {
  return _roots.get(document.querySelector('canvas')).store.getState().internal.frames === 0;
}

/** Draws a smear and an idle CRT in the composer of `postprocessing`, and returns two colours. */
export function compose(isFloat, endsWithEffect) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(48, 48);
  const box = new THREE.Mesh(
    new THREE.PlaneGeometry(),
    new THREE.MeshBasicMaterial({ color: 0xc86432 }),
  );
  const scene = Object.assign(new THREE.Scene().add(box), {
    background: new THREE.Color(GREY_BLUE),
  });
  const camera = new THREE.OrthographicCamera().translateZ(1);
  const composer = new postprocessing.EffectComposer(renderer, {
    frameBufferType: isFloat ? THREE.HalfFloatType : THREE.UnsignedByteType,
  });
  composer.addPass(new postprocessing.RenderPass(scene, camera));
  composer.addPass(new ResidualPass(scene, camera, { objects: [box], count: 255 }));
  composer.addPass(Object.assign(new CrtPass(), { intensity: 0 }));
  // This effect asks for the depth texture, which the composer then offers to every pass.
  const depth = new postprocessing.DepthEffect({
    blendFunction: postprocessing.BlendFunction.NORMAL,
  });
  depth.blendMode.opacity.value = 0;
  if (endsWithEffect) composer.addPass(new postprocessing.EffectPass(camera, depth));
  composer.render(1 / 60);
  box.position.x = 50;
  composer.render(1 / 600);
  const colors = [0, 0.5].map((share) => colorAt(share, renderer.domElement));
  composer.dispose();
  renderer.forceContextLoss();
  return colors;
}
