// Turns times into Markdown rows.
const sorted = (values) => values.toSorted((a, b) => a - b);
export const median = (values) => sorted(values)[values.length >> 1];
export const figure = (value) =>
  value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2);

export function tableHead(...titles) {
  return `| ${titles.join(' | ')} |\n|${'---|'.repeat(titles.length)}`;
}

/** The median of the rounds' ratios, with their quartiles. */
export function spreadOf(ratios, unit) {
  const quartile = (share) => figure(sorted(ratios)[Math.round((ratios.length - 1) * share)]);
  return `${figure(median(ratios))}${unit} (${quartile(0.25)}–${quartile(0.75)})`;
}

export const RATIO_HEAD = tableHead(
  'Work',
  'blitfx, ms',
  'Baseline',
  'ms',
  'Ratio (quartiles)',
  'Target',
);

/** A target is `{ faster }`, the baseline's time over ours, or `{ cost }`, ours over the baseline's. */
export function ratioLines({ name, targets }, { blitfx, ...baselines }) {
  return Object.entries(baselines).map(([who, times], line) => {
    const { faster, cost } = targets[who] ?? {};
    const isCost = cost !== undefined || who === 'copy' || who === 'release';
    const ratios = times.map((time, round) =>
      isCost ? blitfx[round] / time : time / blitfx[round],
    );
    const holds = isCost ? median(ratios) <= cost : median(ratios) >= faster;
    const target =
      (faster ?? cost)
        ? `${isCost ? '≤' : '≥'} ${faster ?? cost}${holds ? '' : ' **missed**'}`
        : '';
    const ours = line === 0 ? [name, figure(median(blitfx))] : ['', ''];
    const ratio = spreadOf(ratios, isCost ? '× its time' : '× faster');
    return `| ${[...ours, who, figure(median(times)), ratio, target].join(' | ')} |`;
  });
}
