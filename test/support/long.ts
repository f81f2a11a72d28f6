// `LONG=1` adds the slow checks. CI always sets it; without it, `npm test` takes under five minutes.
import { it } from 'vitest';

export const IS_LONG = Boolean(process.env.LONG);
export const itIfLong = it.runIf(IS_LONG);
