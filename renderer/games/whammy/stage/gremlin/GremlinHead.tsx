import type { ReactNode } from 'react';
import { Face } from './character/Face';
import { Head } from './character/Head';
import { INKED } from './drawing';
import styles from './gremlin.module.css';
import { leadCoat } from './lead';

/** The grinning head, filling its parent. */
export function GremlinHead(): ReactNode {
  return (
    <svg className={styles.head} viewBox="-150 -172 300 300" aria-hidden {...INKED} strokeWidth={8}>
      {/* Narrowed, so that the ears leave more of a square for the face. */}
      <g transform="scale(0.87 1.08)">
        <Head coat={leadCoat()} />
      </g>
      <g transform="scale(0.98 1.08)">
        <Face expression="grin" coat={leadCoat()} />
      </g>
    </svg>
  );
}
