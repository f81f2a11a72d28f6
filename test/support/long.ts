// `LONG=1` adds what would take CI past its ten minutes on two cores. Run it before a release.
import { it } from 'vitest';

export const IS_LONG = Boolean(process.env.LONG);
export const itIfLong = it.runIf(IS_LONG);
