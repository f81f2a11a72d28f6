import { IS_LONG } from '../support/long.js';
import { describeHost } from './harness.js';
import { THREE_HOST } from './hosts/three/index.js';

const { own } = THREE_HOST;
describeHost({
  ...THREE_HOST,
  isOldest: true,
  only: ['device'],
  own: IS_LONG ? own : { mesh: own.mesh },
});
