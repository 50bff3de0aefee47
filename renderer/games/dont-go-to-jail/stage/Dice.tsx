import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { STANDARD_DICE, WORDS, type Face, type Word } from '@shared/games/dont-go-to-jail/dice';
import { propertyOf, SETS, type Property } from '@shared/games/dont-go-to-jail/scoring';
import { at } from '@shared/lists';
import { classes, vars } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { COLORS, jail } from '../view';
import { FaceIcon } from './art';
import styles from './Dice.module.css';

const DIE_SIZE = 216;
const WILD_COLOR = '#f5b400';

function PropertyFace({ face, as = null }: { face: Face; as?: Property | null }) {
  const property = propertyOf({ face, as });
  return (
    <div className={styles.face} style={vars({ tint: property ? COLORS[property] : WILD_COLOR })}>
      <FaceIcon face={face} />
      <FitText text={as ? SETS[as].label : face} width={180} height={92} />
    </div>
  );
}

function WordFace({ word, size }: { word: Word | null; size: number }) {
  return (
    <div
      className={classes(styles.face, !word && styles.blank)}
      style={vars({ tint: word ? '#f01030' : '#33466b' })}
    >
      {word && <FitText text={word} width={size * 0.86} height={size * 0.5} />}
    </div>
  );
}

/** A tumbling die shows two passing sides and then its own, one small layer at a time. */
function Tumbler(props: { size: number; order: number; passing: ReactNode[] | null; children: ReactNode }) {
  const { size, order, passing, children } = props;
  return (
    <div
      className={classes(styles.die, passing && styles.tumbling)}
      style={{
        fontSize: size / 10,
        ...vars({ way: order % 2 ? 1 : -1, late: `${((order * 3) % 7) * 10}ms` }),
      }}
      data-tumbling={passing ? '' : undefined}
    >
      {passing?.map((side, index) => (
        <div key={index} className={index === 0 ? styles.first : styles.second} aria-hidden>
          {side}
        </div>
      ))}
      <div className={styles.last}>{children}</div>
    </div>
  );
}

/** Differs for every roll, so that one made in mid-tumble starts afresh. */
function rollKey(): string {
  const { round, player, rolls } = jail();
  return `${round}-${player}-${rolls}`;
}

export const PropertyDie = observer(function PropertyDie({ index }: { index: number }) {
  const { dice, phase, rolls, round } = jail();
  const { face, held, as } = at(dice, index);
  const sides = at(STANDARD_DICE, index);
  const passing = [0, 3].map((step) => (
    <PropertyFace key={step} face={at(sides, (round + rolls + index + step) % sides.length)} />
  ));
  return (
    <Tumbler
      key={rollKey()}
      size={DIE_SIZE}
      order={index}
      passing={phase === 'tumbling' && !held ? passing : null}
    >
      <PropertyFace face={face} as={as} />
    </Tumbler>
  );
});

export const WordDice = observer(function WordDice({ size }: { size: number }) {
  const { words, oldWords, phase } = jail();
  return (
    <div className={styles.words}>
      {WORDS.map((word, index) => (
        <div key={word} data-word={word}>
          <Tumbler
            key={rollKey()}
            size={size}
            order={index}
            passing={
              phase === 'tumbling' && !oldWords.includes(word)
                ? [word, null].map((side) => <WordFace key={side} word={side} size={size} />)
                : null
            }
          >
            <WordFace word={words.includes(word) ? word : null} size={size} />
          </Tumbler>
        </div>
      ))}
    </div>
  );
});
