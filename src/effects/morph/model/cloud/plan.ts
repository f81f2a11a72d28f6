// Turns the options into the numbers that shape a cloud. This is cheap enough to repeat whenever an
// option changes.
import { type Box, emptyBox, growBox, setBox } from '../../../../core/math/box.js';
import type { PointLike } from '../../../../core/math/point.js';
import { lerp, smoothstep } from '../../../../core/math/scalar.js';
import type { MorphSettings } from '../../options.js';
import { type LegTraits, spreadOf, WAVES } from '../flight.js';
import { fireColors, grainPoses, POSE_STEPS } from '../grain-poses.js';
import type { Cloud } from './build.js';
import { NODE_FLOATS } from './paths.js';

/** The share of a flight over which a pixel at rest hands over to its grains. */
const HANDOVER = 0.075;
/** The paths are smooth, so this many of them are enough to find the cloud's bounds. */
const BOUNDS_SAMPLES = 600;
/** The span of its clock in which a grain starts to change colour, for each `colorBlend`. */
const COLOR_STARTS = { gradual: [0.27, 0.67], early: [0.05, 0.3], late: [0.56, 0.8] };

/**
 * How one kind of grain behaves. The kernel's `GrainParams` and the shader's uniforms have the same
 * names. Times are in units of the leg's progress, and lengths are in pixels of its images.
 */
export interface GrainStyle {
  /** Wave n leaves at n × `leaveStep`, and wave m lands at `landStart` + m × `landStep`. */
  readonly leaveStep: number;
  readonly landStart: number;
  readonly landStep: number;
  /** A grain whose partner lands early still gets this long to fly. */
  readonly shortestFlight: number;
  /** How long a grain takes to appear, and how long it waits at each end of its flight. */
  readonly fadeTime: number;
  readonly holdTime: number;
  /** How much longer the slowest grains wait before they leave. */
  readonly delayTime: number;
  /** A grain starts to change colour at `colorStart`, plus a share of `colorSpread`. */
  readonly colorStart: number;
  readonly colorSpread: number;
  /** How much that share is the grain's own, and not its patch's. */
  readonly colorNoise: number;
  /** The share of its clock that the change takes. */
  readonly colorTime: number;
  readonly scatter: number;
  /** How far every grain strays, how far the rarest stray, and how far the nearest are blurred. */
  readonly stray: number;
  readonly farStray: number;
  readonly defocus: number;
  /** The share of its path by which the most lagging grain falls behind. */
  readonly lag: number;
  /** Factors of a grain's density at rest and in flight. */
  readonly restGain: number;
  readonly flightGain: number;
  readonly variation: number;
  /** 1 if the grains of a particle fly apart, and 0 if they stay together as a block. */
  readonly separation: number;
  /** How much of its side, and of its corners, a block loses in flight. */
  readonly shrink: number;
  readonly rounding: number;
}

export interface CloudPlan {
  readonly poses: Float32Array;
  readonly fire: Float32Array;
  /** The progress over which a pixel at rest hands over to its grains. */
  readonly handover: number;
  readonly grainStyle: GrainStyle;
  readonly sparkStyle: GrainStyle;
  /** Holds all that is drawn, relative to the first image's top left. */
  readonly bounds: Box;
  /** Grains and bloom fade out over this distance inside the bounds. */
  readonly edge: number;
  /** This is 0 for a silky sheet, and 1 for sand, which has fewer and stronger grains. */
  readonly coarseness: number;
  /** This is 1 for a photograph, whose own detail leaves less room for sparks and burning. */
  readonly solidity: number;
}

/** The bounds of the sheet of grains over the whole flight, without those that stray. */
function sheetBounds(
  { paths, fronts }: Cloud,
  poses: Float32Array,
  { scatter }: GrainStyle,
  { pairing }: MorphSettings,
  shift: PointLike,
): Box {
  const { columns, rows, nodes } = paths;
  const [from, to] = fronts.map(({ box }) => box);
  const count = nodes.length / NODE_FLOATS;
  const step = Math.max(1, count / BOUNDS_SAMPLES);
  const bounds = emptyBox();
  // Only partners by position keep to their own part of the box as it moves.
  const slack = pairing === 'position' ? 0 : 1;
  for (let pose = 0; pose <= 4 * POSE_STEPS; pose += 12) {
    const [first, second, third, travel] = poses.subarray(pose);
    const left = lerp(from.left, to.left + shift.x, travel);
    const top = lerp(from.top, to.top + shift.y, travel);
    const width = lerp(from.right, to.right + shift.x, travel) - left;
    const height = lerp(from.bottom, to.bottom + shift.y, travel) - top;
    growBox(bounds, left, top, left + width, top + height);
    const play = slack * Math.abs(travel - 0.5);
    for (let sample = 0; sample < count; sample += step) {
      const node = Math.floor(sample);
      const at = node * NODE_FLOATS;
      const u = (node % (columns + 1)) / columns;
      const v = Math.floor(node / (columns + 1)) / rows;
      const x =
        left + scatter * (nodes[at] * first + nodes[at + 2] * second + nodes[at + 4] * third);
      const y =
        top + scatter * (nodes[at + 1] * first + nodes[at + 3] * second + nodes[at + 5] * third);
      growBox(
        bounds,
        x + width * Math.max(0, u - play),
        y + height * Math.max(0, v - play),
        x + width * Math.min(1, u + play),
        y + height * Math.min(1, v + play),
      );
    }
  }
  return bounds;
}

/**
 * Where an image is empty, flights are stretched towards that end by `stretch`, so that the first
 * grains to leave a dissolve are still there when the last join them.
 */
function timingOf(
  settings: MorphSettings,
  { dissolves, assembles }: LegTraits,
  stretch: number,
): Pick<GrainStyle, 'leaveStep' | 'landStart' | 'landStep' | 'shortestFlight'> {
  const spread = spreadOf(settings);
  const landSpread = dissolves ? spread * (1 - stretch) : spread;
  return {
    leaveStep: (assembles ? spread * (1 - stretch) : spread) / (WAVES - 1),
    landStart: 1 - landSpread,
    landStep: landSpread / (WAVES - 1),
    shortestFlight: (1 - spread) / 2,
  };
}

/** In a dissolve or an assembly, the change of colour is the fade. */
function colorChangeOf(
  { colorBlend, dwindle }: MorphSettings,
  { dissolves, assembles }: LegTraits,
  heat: number,
): Pick<GrainStyle, 'colorStart' | 'colorSpread' | 'colorNoise' | 'colorTime'> {
  const [first, last] = COLOR_STARTS[colorBlend];
  if (!dissolves && !assembles) {
    return { colorStart: first, colorSpread: last - first, colorNoise: 0.07, colorTime: 0.06 };
  }
  // With `dwindle`, each grain fades at a time of its own. Flames die early, and by patches.
  const colorTime = lerp(0.45, 0.18, dwindle);
  const latest = Math.min(last + 0.15, 1 - colorTime);
  const earliest = lerp(Math.min(first + 0.17 + 0.28 * dwindle, latest), 0.1, heat);
  const colorSpread = latest - earliest;
  return {
    colorStart: assembles ? Math.max(0, first - 0.27) : earliest,
    colorSpread: assembles ? Math.min(colorSpread, 0.3) : colorSpread,
    colorNoise: lerp(0.3, 0.9 - 0.5 * heat, dwindle),
    colorTime,
  };
}

/** `dwindle` applies only where an image is empty. */
function dwindleOf({ dwindle }: MorphSettings, { dissolves, assembles }: LegTraits): number {
  return dissolves || assembles ? dwindle : 0;
}

/** Grains that dwindle are sand, unless they burn. */
function sandOf(settings: MorphSettings, traits: LegTraits): number {
  return dwindleOf(settings, traits) * (1 - settings.heat);
}

/** How completely the images fill their bounds, as a photograph does and a logo does not. */
function solidityOf({ fill }: Cloud): number {
  return smoothstep(0.7, 1, fill);
}

function styleOf(cloud: Cloud, settings: MorphSettings, traits: LegTraits): GrainStyle {
  const { scatter, particleSize, streaks, ragged, sweep, heat } = settings;
  const flight = 1 - spreadOf(settings);
  const dwindle = dwindleOf(settings, traits);
  const sand = sandOf(settings, traits);
  // Sand leaves over a wide band, so that the front crumbles instead of warping the image.
  const band = ragged * lerp(0.09, 0.42, traits.dissolves ? sand : 0);
  const isBlock = particleSize > 1;
  // Thin strokes have little ink for their span, and would vanish when they spread out.
  const thinness = smoothstep(0.7, 0, cloud.fill);
  const solidity = solidityOf(cloud);
  return {
    ...colorChangeOf(settings, traits, heat),
    ...timingOf(settings, traits, 0.85 * (1 - heat)),
    fadeTime: 0.7 * HANDOVER * flight,
    holdTime: 0.4 * HANDOVER * flight,
    delayTime: flight * (0.07 * streaks + (sweep === 'none' ? 0 : band)),
    // A photograph's sheet is kept smaller than a logo's, or most of it would leave the screen.
    scatter: scatter * (settings.shape === 'flow' ? 1 - 0.28 * solidity : 1),
    stray: scatter * (0.002 + 0.01 * dwindle + 0.085 * sand),
    farStray: scatter * lerp(0.26 - 0.14 * solidity, 0.1, dwindle),
    defocus: scatter * 0.014,
    lag: 0.2 + 0.5 * streaks + 0.3 * sand,
    // Denser grains burn, which lights a seam where a flat shape comes loose or lands.
    restGain: 1 + Math.max(0.5 * heat, settings.glow * (1 - solidity)),
    flightGain:
      lerp(0.7, 1.4, thinness) * (1 - 0.75 * settings.fade) * (1 + 0.3 * (dwindle + sand)),
    variation: settings.variation * (1 - 0.5 * solidity * (1 - dwindle)),
    separation: isBlock ? 0 : 1,
    shrink: isBlock ? 0.7 * settings.shrink : 0,
    rounding: isBlock ? settings.roundness : 0,
  };
}

/** `shift` is the offset from the first image's top left to the second's. */
export function planCloud(
  cloud: Cloud,
  settings: MorphSettings,
  traits: LegTraits,
  shift: PointLike,
): CloudPlan {
  const { scatter, glow } = settings;
  const poses = grainPoses(settings, traits);
  const grainStyle = styleOf(cloud, settings, traits);
  const dwindle = dwindleOf(settings, traits);
  const sparkStyle = {
    ...grainStyle,
    ...timingOf(settings, traits, 0.85 - 0.3 * settings.heat),
    ...colorChangeOf(settings, traits, 0),
    stray:
      grainStyle.stray +
      scatter * (lerp(0.15 - 0.07 * solidityOf(cloud), 0.04, dwindle) + 0.17 * settings.heat),
    farStray: scatter * 0.18,
    restGain: 0,
    flightGain: (1 - 0.75 * settings.fade) * (1.6 + 0.6 * settings.heat + 0.4 * dwindle),
    variation: settings.variation,
  };
  const edge = 1 + Math.max(0.12 * scatter, glow && 0.09 * cloud.span);
  const margin = edge + 0.7 * sparkStyle.stray + 1;
  const { left, top, right, bottom } = sheetBounds(cloud, poses, grainStyle, settings, shift);
  return {
    poses,
    fire: fireColors(settings, traits),
    handover: HANDOVER * (1 - spreadOf(settings)),
    grainStyle,
    sparkStyle,
    bounds: setBox(emptyBox(), left - margin, top - margin, right + margin, bottom + margin),
    edge,
    coarseness: sandOf(settings, traits),
    solidity: solidityOf(cloud) * (1 - settings.heat),
  };
}
