import { common, inOrder, onPhone } from '@shared/kit/common-words';
import { formatNumber } from '@shared/kit/money';
import type { FinalPlace, FinalView } from '@shared/protocol/phone';
import { classes } from '../stage/classes';
import own from './Guest.module.css';
import styles from './Phone.module.css';
import { Trophy } from '../stage/prize-art';

function Place({
  heading,
  result: { place, of, points, isAlong },
  isSmall,
}: {
  heading: string;
  result: FinalPlace;
  isSmall?: boolean;
}) {
  return (
    <div
      className={classes(own.card, own.final, isSmall && own.second)}
      data-medal={points > 0 && place <= 3 ? place : undefined}
    >
      {place === 1 && points > 0 && !isSmall && <Trophy size={150} />}
      <span dir="auto">{isAlong ? `${heading} · ${onPhone('placeAlong')}` : heading}</span>
      <div data-final-place>
        <em>{formatNumber(place)}</em> {onPhone('outOf', { count: formatNumber(of) })}
      </div>
      <span>{common('points', { count: points })}</span>
    </div>
  );
}

/** Shows where this person finished. Their team's result comes first, since that is what the screens showed. */
export function Final({ view: { title, name, own: result, team, prizes } }: { view: FinalView }) {
  return (
    <>
      <div className={styles.facts}>
        <header>
          <h1 dir="auto">{name}</h1>
        </header>
        <p role="status" dir="auto">
          {title}
          {'\n'}
          {inOrder('thanks')}
        </p>
      </div>
      <div className={styles.controls}>
        {team && <Place heading={team.name} result={team} />}
        {result && <Place heading={onPhone('yourPlace')} result={result} isSmall={team !== null} />}
        {prizes.length > 0 && (
          <div className={classes(own.card, own.final, own.second)} data-result="right">
            <span>{onPhone('youHaveWon')}</span>
            <b dir="auto">{prizes.join(', ')}</b>
          </div>
        )}
      </div>
    </>
  );
}
