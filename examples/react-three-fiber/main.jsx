import { Canvas, useFrame } from '@react-three/fiber';
import { Bloom, EffectComposer } from '@react-three/postprocessing';
import { addAfterimage, addMorph, assemble, CrtPass, dissolve } from 'blitfx/three';
import { StrictMode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { createArena, createBird, createDrone, createRunner } from '../three/models.js';

function Drone({ onHit, ...props }) {
  const drone = useMemo(createDrone, []);
  useFrame((_, seconds) => drone.rotateY(seconds));
  async function onClick(event) {
    // A hidden object still takes clicks, and each of its meshes reports one.
    event.stopPropagation();
    if (!drone.visible) return;
    onHit();
    if (await dissolve(drone, { preset: 'embers' })) assemble(drone);
  }
  // biome-ignore lint/a11y/noStaticElementInteractions: this is a 3D object, not an HTML element
  return <primitive object={drone} onClick={onClick} {...props} />;
}

function Shapeshifter(props) {
  const forms = useMemo(() => [createRunner(), createBird()], []);
  const morph = useRef(null);
  useLayoutEffect(() => {
    morph.current = addMorph(forms[0], forms[1]);
    return () => morph.current.dispose();
  }, [forms]);
  useFrame(({ clock }) => {
    for (const form of forms) form.animate(0.6 * clock.elapsedTime, 1);
  });
  function onClick(event) {
    event.stopPropagation();
    morph.current.play(morph.current.progress < 0.5 ? 1 : 0);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this is a 3D object, not an HTML element
    <group onClick={onClick} {...props}>
      <primitive object={forms[0]} />
      <primitive object={forms[1]} />
    </group>
  );
}

function Sprinter() {
  const runner = useMemo(createRunner, []);
  useEffect(() => {
    const trail = addAfterimage(runner, {
      interval: 0.09,
      silhouette: true,
      ramp: [0x40e0ff, 0xff40c0],
    });
    return () => trail.dispose();
  }, [runner]);
  useFrame(({ clock: { elapsedTime } }) => {
    const angle = 1.6 * elapsedTime;
    runner.position.set(4.2 * Math.sin(angle), 0, 2.2 * Math.cos(angle) - 3.2);
    runner.rotation.y = angle + Math.PI / 2;
    runner.animate(elapsedTime, 1);
  });
  return <primitive object={runner} />;
}

function World() {
  const arena = useMemo(() => createArena(7), []);
  const crt = useMemo(() => new CrtPass({ scanlines: 0.3, curvature: 0 }), []);
  useEffect(() => () => crt.dispose(), [crt]);
  return (
    <>
      <color attach="background" args={[0x0c0a24]} />
      <primitive object={arena} />
      <Drone position={[-1.5, 1.1, 0]} onHit={() => crt.burst()} />
      <Shapeshifter position={[1.5, 0, 0]} rotation-y={-0.7} />
      <Sprinter />
      <EffectComposer>
        <Bloom mipmapBlur luminanceThreshold={1} />
        <primitive object={crt} />
      </EffectComposer>
    </>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <Canvas shadows="percentage" camera={{ position: [0, 2, 6], fov: 40, rotation: [-0.12, 0, 0] }}>
      <World />
    </Canvas>
  </StrictMode>,
);
