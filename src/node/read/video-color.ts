// Converts HDR and wide-gamut video to sRGB, using only filters that every build of ffmpeg has: a
// curve to linear light, a matrix between the primaries, and a curve back, all at sixteen bits.
import type { YuvMatrix } from '../../bake/yuv.js';
import type { StreamInfo } from './video-probe.js';

/** The white of graphics in HDR video (ITU-R BT.2408), which becomes the white of sRGB. */
const WHITE_NITS = 203;
/** Tone mapping leaves light unchanged up to this fraction of white. */
const KNEE = 0.3;
/** Tone mapping compresses this multiple of white down to white. */
const PEAK = 10;

/**
 * Row-major matrices from linear RGB with each set of primaries to linear BT.709. The matrix for
 * DCI-P3 (smpte431) also adapts its white point to D65.
 */
const TO_BT709: Partial<Record<string, number[]>> = {
  bt2020: [1.6605, -0.5876, -0.0729, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1188],
  smpte432: [1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0982],
  smpte431: [1.1575, -0.155, -0.0025, -0.0415, 1.0456, -0.0041, -0.018, -0.0786, 1.0966],
};

/** Builds an ffmpeg expression from the expression for an input between 0 and 1. */
type Curve = (value: string) => string;

/**
 * The PQ and HLG curves from signal to nits, from ITU-R BT.2100. HLG assumes a display of 1,000
 * nits, and is applied to each channel separately.
 */
const HDR_CURVES: Partial<Record<string, Curve>> = {
  smpte2084: (signal) => {
    const root = `pow(${signal},1/78.84375)`;
    return `10000*pow(max(${root}-0.8359375,0)/(18.8515625-18.6875*${root}),1/0.1593017578125)`;
  },
  'arib-std-b67': (signal) =>
    `1000*pow(if(lte(${signal},0.5),pow(${signal},2)/3,(exp((${signal}-0.55991073)/0.17883277)+0.28466892)/12),1.2)`,
};

/** Pairs of curves, to linear light and back. Video that is not tagged as sRGB uses BT.1886. */
const SRGB: Curve[] = [
  (signal) => `if(lte(${signal},0.04045),${signal}/12.92,pow((${signal}+0.055)/1.055,2.4))`,
  (light) => `if(lte(${light},0.0031308),${light}*12.92,1.055*pow(${light},1/2.4)-0.055)`,
];
const BT1886: Curve[] = [(signal) => `pow(${signal},2.4)`, (light) => `pow(${light},1/2.4)`];

/**
 * Compresses the light above `KNEE` so that `PEAK` maps to 1. The slope is continuous at the knee.
 */
function toneMap(nits: string): string {
  const bend = 1 / (1 - KNEE) - 1 / (PEAK - KNEE);
  return `(st(0,${nits}/${WHITE_NITS}-${KNEE})*0+${KNEE}+ld(0)/(1+${bend}*max(ld(0),0)))`;
}

function curveFilter(curve: Curve): string {
  const expression = `'maxval*${curve('(val/maxval)')}+0.5'`;
  return `lutrgb=r=${expression}:g=${expression}:b=${expression}`;
}

function matrixFilter(matrix: number[]): string {
  const terms = matrix.map((weight, i) => `${'rgb'[Math.floor(i / 3)]}${'rgb'[i % 3]}=${weight}`);
  return `colorchannelmixer=${terms.join(':')}`;
}

const YUV_MATRICES: Partial<Record<string, YuvMatrix>> = {
  bt709: 'bt709',
  smpte170m: 'bt601',
  bt470bg: 'bt601',
};

/** Players treat untagged video of this height as BT.709, whereas ffmpeg would assume BT.601. */
const HD_HEIGHT = 720;

/** Returns the matrix of ordinary 8-bit video, which needs nothing else to become sRGB. */
export function plainYuvMatrix(stream: StreamInfo): YuvMatrix | undefined {
  const { pix_fmt, color_range, color_space, color_transfer = '', color_primaries = '' } = stream;
  const needsCurves = HDR_CURVES[color_transfer] ?? TO_BT709[color_primaries];
  if (pix_fmt !== 'yuv420p' || color_range === 'pc' || needsCurves) return undefined;
  return YUV_MATRICES[color_space ?? (stream.height >= HD_HEIGHT ? 'bt709' : 'smpte170m')];
}

/**
 * Builds the filter chain to sRGB. `scale` is the resizing filter, which also turns YUV into RGB.
 */
export function srgbFilterChain(stream: StreamInfo, scale: string): string {
  const { color_space, color_transfer = '' } = stream;
  const toNits = HDR_CURVES[color_transfer];
  const primaries = stream.color_primaries ?? (toNits ? 'bt2020' : '');
  const assumed = primaries === 'bt2020' ? 'bt2020' : stream.height >= HD_HEIGHT && 'bt709';
  const toRgb = !color_space && assumed ? `${scale}:in_color_matrix=${assumed}` : scale;
  const matrix = TO_BT709[primaries];
  if (!toNits && !matrix) return toRgb;
  const [toLinear, toSignal] = color_transfer === 'iec61966-2-1' ? SRGB : BT1886;
  return [
    `${toRgb},format=gbrap16le`,
    curveFilter(toNits ? (signal) => toneMap(toNits(signal)) : toLinear),
    ...(matrix ? [matrixFilter(matrix)] : []),
    curveFilter(toSignal),
  ].join();
}
