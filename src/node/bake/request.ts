// Turns the options of `bake` into a checked request, before any input is opened.
import { checkObject, throwInvalid } from '../../core/options/check.js';
import { type CrtOptions, optionSpecs } from '../../index.js';
import { checkPath } from '../check.js';
import { AFTERIMAGE } from './afterimage/effect.js';
import { CRT } from './crt/effect.js';
import type { BakedEffect } from './effect.js';
import { resolveEffectOptions } from './effect-options.js';
import { HAZE } from './haze/effect.js';
import { MORPH } from './morph/effect.js';
import { OptionError, parseOption } from './option-error.js';
import type { BakeOptions } from './options.js';
import { parseSettings, type Request } from './parse-settings.js';
import { RESIDUAL } from './residual/effect.js';
import { didYouMean } from './suggest.js';
import { oneOf } from './values.js';

type Names = readonly (keyof Request)[];

export const EFFECTS = {
  morph: MORPH,
  crt: CRT,
  afterimage: AFTERIMAGE,
  residual: RESIDUAL,
  haze: HAZE,
};

const FILE_NAMES: Names = ['output', 'size', 'force', 'quiet', 'signal', 'onProgress', 'onNote'];
const CLIP_NAMES: Names = [
  'fps',
  'duration',
  'fit',
  'background',
  'frames',
  'quality',
  'maxSize',
  'once',
  'jobs',
  'config',
  'seed',
  'crt',
  'caption',
  'font',
  'audio',
  'start',
];
const ART_NAMES: Names = ['cutout', 'holes', 'color'];
const INPUT_NAMES: Names = ['scale', 'tag', 'grid', 'gridMargin', 'gridSpacing'];
const OVER_NAMES: Names = ['over', 'place', 'at'];

export interface CheckedBake {
  /** Absent for a cut-out. */
  effect?: BakedEffect<object>;
  paths: readonly string[];
  request: Omit<Request, 'crt'> & { crt?: CrtOptions };
  options: object;
  /** The config files that were read, which the output must not replace. */
  configFiles: string[];
}

function settingNamesOf(effect?: BakedEffect<object>): Names {
  if (!effect) return [...FILE_NAMES, ...ART_NAMES];
  return [
    ...FILE_NAMES,
    ...CLIP_NAMES,
    ...(effect.input === 'none' ? [] : [...ART_NAMES, ...INPUT_NAMES]),
    ...(effect.input === 'footage' ? [] : OVER_NAMES),
    ...effect.ownSettings,
  ];
}

function checkNames(effectName: string, given: object, known: readonly string[]): void {
  const unknown = Object.entries(given).find(
    ([name, value]) => value !== undefined && !known.includes(name),
  )?.[0];
  if (unknown === undefined) return;
  const advice = didYouMean(unknown, known) || ` Its options are ${known.join(', ')}.`;
  throw new TypeError(`bake has no option "${unknown}" for ${effectName}.${advice}`);
}

function checkInputs(inputs: unknown, effect?: BakedEffect<object>): readonly string[] {
  const [min, max, allowed] =
    effect?.input === 'none'
      ? [0, 0, 'left out']
      : effect?.takesSeveralInputs
        ? [1, Number.POSITIVE_INFINITY, 'a list of one or more paths']
        : [1, 1, 'a list of one path'];
  if (!Array.isArray(inputs) || inputs.length < min || inputs.length > max)
    throwInvalid('bake option "inputs"', allowed, inputs);
  for (const path of inputs) checkPath('Each of bake option "inputs"', path);
  return inputs;
}

function checkCombinations(request: Request, effect?: BakedEffect<object>): void {
  const { over, fit, size, path, velocity } = request;
  const needsOver = (['place', 'at'] as const).find((name) => request[name] !== undefined);
  if (needsOver && over === undefined)
    throw new OptionError(`"${needsOver}" needs "over", a photograph or a video to draw on.`);
  if (fit === 'cover' && !size) throw new OptionError('"fit" cover needs a "size" to fill.');
  if (fit === 'cover' && effect?.input !== 'footage' && over === undefined)
    throw new OptionError('"fit" cover crops footage, so it needs "over".');
  if (path && velocity) throw new OptionError('"velocity" cannot be used with "path".');
}

/** A `crt` that has a dot or a slash in it is a file, and any other text is a preset's name. */
function crtConfigOf({ crt }: Request): string | undefined {
  return typeof crt === 'string' && /[./\\]/.test(crt) ? crt : undefined;
}

async function resolveCrt(request: Request): Promise<CrtOptions | undefined> {
  const { crt, seed } = request;
  if (crt === undefined) return undefined;
  const config = crtConfigOf(request);
  if (config) return resolveEffectOptions(CRT, { seed }, config);
  if (typeof crt !== 'string') {
    return resolveEffectOptions(CRT, { seed, ...crt }).catch(({ message }) => {
      throw new RangeError(`bake option "crt": ${message}`);
    });
  }
  const { choices } = optionSpecs.crt.preset as { choices: readonly string[] };
  return resolveEffectOptions(CRT, { seed, preset: await parseOption('crt', crt, oneOf(choices)) });
}

export async function checkBake(given: BakeOptions): Promise<CheckedBake> {
  checkObject('bake options', given);
  const { effect: name, inputs = [], ...values } = given as unknown as Record<string, unknown>;
  const names = [...Object.keys(EFFECTS), 'cutout'];
  if (typeof name !== 'string' || !names.includes(name))
    throwInvalid('bake option "effect"', `one of ${names.join(', ')}`, name);
  const effect: BakedEffect<object> | undefined = EFFECTS[name as keyof typeof EFFECTS];
  const [settingNames, optionNames] = [settingNamesOf(effect), Object.keys(effect?.specs ?? {})];
  checkNames(name, values, [...new Set([...settingNames, ...optionNames])]);
  const paths = checkInputs(inputs, effect);
  const request = await parseSettings(values, settingNames);
  checkCombinations(request, effect);
  const own = Object.fromEntries(optionNames.map((option) => [option, values[option]]));
  const options = effect ? await resolveEffectOptions(effect, own, request.config) : {};
  const cutout = request.cutout ?? (effect?.input === 'footage' ? 'none' : 'auto');
  return {
    effect,
    paths,
    request: { ...request, cutout, crt: await resolveCrt(request) },
    options,
    configFiles: [request.config, crtConfigOf(request)].filter((path) => path !== undefined),
  };
}
