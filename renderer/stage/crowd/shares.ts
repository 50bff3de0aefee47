import { sum } from 'es-toolkit';
import { locale } from '@shared/kit/locale';
import type { Tally } from '@shared/protocol/crowd';

/** The part of the room that chose this answer. */
export function shareOf({ choices }: Tally, label: string): number {
  return (
    (choices.find((choice) => choice.label === label)?.count ?? 0) / sum(choices.map(({ count }) => count))
  );
}

export function formatShare(share: number): string {
  return share.toLocaleString(locale().language, { style: 'percent' });
}
