import { colorOf, inWords } from '@shared/games/dont-go-to-jail/rules/faces';
import { say } from '@shared/games/dont-go-to-jail/words';
import { observer } from 'mobx-react-lite';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { STANDARD_DICE, WORDS, type Face, type Word } from '@shared/games/dont-go-to-jail/rules/dice';
import { type Property } from '@shared/games/dont-go-to-jail/rules/scoring';
import { at } from '@shared/lists';
import { classes, vars } from '../../../stage/classes';
import { FitText } from '../../../stage/FitText';
import { useLate } from '../../../stage/hooks';
import { jail } from '../view';
import { FaceIcon } from './art';
import styles from './Dice.module.css';

const DIE_SIZE = 216;
const LANDING_MS = 200;

const PropertyFace = memo(function PropertyFace({ face, as = null }: { face: Face; as?: Property | null }) {
  return (
    <div className={styles.face} style={vars({ tint: colorOf({ face, as }) })}>
      <FaceIcon face={face} />
      <FitText text={inWords(as ?? face)} mostLines={2} width={180} height={92} />
    </div>
  );
});

const WordFace = memo(function WordFace({ word, size }: { word: Word | null; size: number }) {
  return (
    <div
      className={classes(styles.face, !word && styles.blank)}
      style={vars({ tint: word ? 'var(--wrong-6)' : 'var(--steel-4)' })}
    >
      {word && <FitText text={say(word)} width={size * 0.86} height={size * 0.5} />}
    </div>
  );
});

interface TumblerProps {
  size: number;
  order: number;
  tumbling: boolean;
  passing: ReactNode[];
  children: ReactNode;
}

/**
 * A die shows two dummy sides as it tumbles, and its real face on landing.
 * Both are always drawn, so a roll only moves layers.
 */
const Tumbler = observer(function Tumbler({ size, order, tumbling, passing, children }: TumblerProps) {
  const { round, player, rolls } = jail();
  const die = useRef<HTMLDivElement>(null);
  const hasTumbled = useLate(tumbling, tumbling ? 0 : LANDING_MS);
  // Restart the animation if the dice are rolled again while they tumble.
  useEffect(() => {
    for (const animation of die.current?.getAnimations({ subtree: true }) ?? []) {
      if (Number(animation.currentTime) > 0) animation.currentTime = 0;
    }
  }, [round, player, rolls]);
  return (
    <div
      ref={die}
      className={classes(styles.die, tumbling && styles.tumbling, !tumbling && hasTumbled && styles.landing)}
      style={{
        fontSize: size / 10,
        ...vars({ way: order % 2 ? 1 : -1, late: `${((order * 3) % 7) * 10}ms` }),
      }}
      data-tumbling={tumbling ? '' : undefined}
    >
      {passing.map((side, index) => (
        <div key={index} className={index === 0 ? styles.first : styles.second} aria-hidden>
          {side}
        </div>
      ))}
      <div className={styles.last}>{children}</div>
    </div>
  );
});

export const PropertyDie = observer(function PropertyDie({ index }: { index: number }) {
  const { dice, phase } = jail();
  const { face, held, as } = at(dice, index);
  const tumbling = phase === 'tumbling' && !held;
  const sides = at(STANDARD_DICE, index);
  const passing = [0, 3].map((step) => (
    <PropertyFace key={step} face={at(sides, (index + step) % sides.length)} />
  ));
  return (
    <Tumbler size={DIE_SIZE} order={index} tumbling={tumbling} passing={passing}>
      {face && <PropertyFace face={face} as={as} />}
    </Tumbler>
  );
});

export const WordDice = observer(function WordDice({ size, tumble }: { size: number; tumble: boolean }) {
  const { words, oldWords, phase } = jail();
  return (
    <div className={styles.words}>
      {WORDS.map((word, index) => (
        <div key={word} data-word={word}>
          <Tumbler
            size={size}
            order={index}
            tumbling={tumble && phase === 'tumbling' && !oldWords.includes(word)}
            passing={[word, null].map((side) => (
              <WordFace key={side} word={side} size={size} />
            ))}
          >
            <WordFace word={words.includes(word) ? word : null} size={size} />
          </Tumbler>
        </div>
      ))}
    </div>
  );
});
