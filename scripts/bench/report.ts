/** Prints one measure against its target, as a row of a Markdown table. */
export function row(measure: string, value: string, against: string, result: string, met: boolean): void {
  console.log(`| ${measure} | ${value} | ${against} | ${result} | ${met ? 'met' : 'MISSED'} |`);
}

export function ratioRow(
  measure: string,
  value: number,
  reference: number,
  unit: string,
  most: number,
): void {
  const show = (figure: number): string => `${figure.toFixed(figure < 100 ? 1 : 0)} ${unit}`;
  row(
    measure,
    show(value),
    show(reference),
    `${(value / reference).toFixed(2)} × (at most ${most})`,
    value / reference <= most,
  );
}
