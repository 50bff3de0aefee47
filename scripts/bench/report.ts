import { percentile } from './probes';

const figure = (value: number): string => value.toFixed(value < 100 ? 1 : 0);

/** Prints one measure against its target, as a row of a Markdown table. */
export function row(
  measure: string,
  value: string,
  against: string,
  result: string,
  met: boolean | undefined,
): void {
  console.log(
    `| ${measure} | ${value} | ${against} | ${result} | ${met === undefined ? '' : met ? 'met' : 'MISSED'} |`,
  );
}

export function ratioRow(
  measure: string,
  value: number,
  reference: number,
  unit: string,
  most: number,
): void {
  const show = (amount: number): string => `${figure(amount)} ${unit}`;
  row(
    measure,
    show(value),
    show(reference),
    `${(value / reference).toFixed(2)} × (at most ${most})`,
    value / reference <= most,
  );
}

/** Prints a percentile of all the blocks against the baseline's, with the lowest and highest value of any one block. */
export function spreadRow(
  measure: string,
  ours: number[][],
  bare: number[][],
  { share, unit, most }: { share: number; unit: string; most?: number },
): void {
  const show = (blocks: number[][]): string => {
    const each = blocks.map((block) => percentile(block, share));
    return `${figure(percentile(blocks.flat(), share))} ${unit} (${figure(Math.min(...each))}–${figure(Math.max(...each))})`;
  };
  const ratio = percentile(ours.flat(), share) / percentile(bare.flat(), share);
  row(
    measure,
    show(ours),
    show(bare),
    `${ratio.toFixed(2)} ×${most ? ` (at most ${most})` : ''}`,
    most === undefined ? undefined : ratio <= most,
  );
}
