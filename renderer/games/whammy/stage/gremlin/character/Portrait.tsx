import type { ReactNode } from 'react';
import { Art } from '../drawing';
import type { Coat } from '../palette';
import { type Expression, Face } from './Face';
import { Head } from './Head';

/** A head and its face as one drawing, so that a change of expression swaps a single layer. */
export function Portrait({ expression, coat }: { expression: Expression; coat: Coat }): ReactNode {
  return (
    <Art>
      <Head coat={coat} />
      <Face expression={expression} coat={coat} />
    </Art>
  );
}
