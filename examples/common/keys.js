const held = new Set();
let reportedLock = false;

/** The arrow keys as a direction, each axis -1, 0 or 1, and the state of Caps Lock. */
export const keys = {
  get x() {
    return held.has('ArrowRight') - held.has('ArrowLeft');
  },
  get y() {
    return held.has('ArrowDown') - held.has('ArrowUp');
  },
  capsLock: false,
};

function onKey(event) {
  const isDown = event.type === 'keydown';
  if (isDown) held.add(event.code);
  else held.delete(event.code);
  if (event.code.startsWith('Arrow')) event.preventDefault();

  // Systems differ on whether the key's own event reports the old state or the new, so count the
  // presses, and let any change in the reported state overrule the count.
  if (isDown && event.key === 'CapsLock' && !event.repeat) keys.capsLock = !keys.capsLock;
  const reported = event.getModifierState('CapsLock');
  if (reported !== reportedLock) keys.capsLock = reported;
  reportedLock = reported;
}

addEventListener('keydown', onKey);
addEventListener('keyup', onKey);
addEventListener('blur', () => held.clear());
