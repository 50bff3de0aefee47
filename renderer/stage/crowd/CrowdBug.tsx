import { inCrowd } from '@shared/kit/common-words';
import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { store } from '../../link/store';
import { FitText } from '../FitText';
import styles from './Crowd.module.css';
import { formatShare, shareOf } from './shares';

const TALLY_MS = 5000;

/**
 * True for a short while after an id higher than any before, so that an undo or a reload doesn't bring an old
 * tally back.
 */
function useFresh(id: number): boolean {
  const [over, setOver] = useState(id);
  useEffect(() => {
    const timer = setTimeout(() => setOver((before) => Math.max(before, id)), TALLY_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return id > over;
}

/** A slim line at the top of a game: how many have answered, and then how the room called or voted. A question's own answers carry its tally. */
export const CrowdBug = observer(function CrowdBug() {
  const { crowd } = store.audience.presentation;
  const { count = 0, asking, forChat, tally } = crowd ?? {};
  // No count is shown during a spin, since redrawing it would make the board drop frames.
  const answered = asking !== 'call' && crowd?.answered;
  const isFresh = useFresh(tally?.id ?? 0);
  const text =
    isFresh && tally && tally.kind !== 'question'
      ? `${inCrowd('theRoom')}: ${tally.choices.map(({ label }) => `${label.toUpperCase()} ${formatShare(shareOf(tally, label))}`).join(' · ')}`
      : [forChat, answered && inCrowd('answered', { answered, count })].filter(Boolean).join('  —  ');
  return (
    text !== '' && (
      <aside className={styles.bug} data-crowd>
        <FitText text={text} width={900} height={34} />
      </aside>
    )
  );
});
