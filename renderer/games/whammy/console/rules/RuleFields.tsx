import {
  LEAST_JACKPOT,
  MOST_ADDED,
  MOST_BUZZ_SECONDS,
  MOST_JACKPOT,
  MOST_QUESTIONS,
  MOST_WHAMMIES,
} from '@shared/games/whammy/rules/counts';
import type { Round } from '@shared/games/whammy/rules/round-kinds';
import { plural } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import styles from '../../../../console/panels/panels.module.css';
import { counts, Menu, Tick, type Props } from './fields';
import { Rounds } from './Rounds';

const USUAL_TARGET = 15_000;

function Race({ options: { target }, change }: Props) {
  return (
    <div className={styles.row}>
      <label className={styles.row}>
        <input
          type="checkbox"
          checked={target !== null}
          onChange={(event) => change({ target: event.target.checked ? USUAL_TARGET : null })}
        />
        No spins: take turns, and race to
      </label>
      <input
        type="number"
        aria-label="The amount to race to"
        min={1}
        max={LIMITS.money}
        required
        disabled={target === null}
        value={(target ?? USUAL_TARGET) || ''}
        onChange={(event) => change({ target: Number(event.target.value) })}
      />
    </div>
  );
}

const BUZZ_SECONDS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, MOST_BUZZ_SECONDS];

/** The rules that also apply in manual mode. */
function HouseRules(props: Props & { game: string }) {
  const seconds = [...new Set([...BUZZ_SECONDS, props.options.buzzSeconds])].toSorted((a, b) => a - b);
  return (
    <>
      <Menu
        {...props}
        name="buzzSeconds"
        label="The buzz clock"
        items={seconds.map((each) => [each, plural(each, 'second')])}
      />
      {props.options.bank && (
        <Menu
          {...props}
          name="lostPrizes"
          label="A prize that a whammy takes"
          items={[
            ['bank', 'Goes to the Big Bank'],
            ['stock', 'Goes back to stock'],
          ]}
        />
      )}
      <Tick {...props} name="bank">
        There is a Big Bank
      </Tick>
      <Menu {...props} name="whammiesOut" label="Whammies to go out" items={counts(1, MOST_WHAMMIES)} />
      <Tick {...props} name="stillSlides">
        The slides stand still during a spin
      </Tick>
      <Tick {...props} name="wrappedPrizes">
        Prizes are wrapped until they are won
      </Tick>
      <Tick {...props} name="patterns">
        Fixed light patterns, as until 1984: the board can be beaten
      </Tick>
      {props.game === 'press-your-luck' && (
        <Tick {...props} name="revival">
          The boards and the look of 2019
        </Tick>
      )}
    </>
  );
}

/** The variations of each kind of round that the game has. */
function RoundRules(props: Props) {
  const has = (kind: Round['kind']): boolean => props.options.rounds.some((round) => round.kind === kind);
  return (
    <>
      {has('turns') && (
        <>
          <h3>Spin or freeze</h3>
          <Tick {...props} name="cleanStart">
            Start with no whammies
          </Tick>
          <div className={styles.row}>
            <Menu
              {...props}
              name="addedWhammies"
              label="Whammies added after a pass"
              items={counts(0, MOST_ADDED)}
            />
            <Menu {...props} name="addingPasses" label="Passes that add them" items={counts(0, MOST_ADDED)} />
          </div>
          <Tick {...props} name="roundOneDoubles">
            Double Whammies too
          </Tick>
          <Tick {...props} name="roundOneCounts">
            Its whammies count toward elimination
          </Tick>
        </>
      )}
      <h3>Earning spins</h3>
      <div className={styles.row}>
        <Menu {...props} name="questions" label="Questions" items={counts(1, MOST_QUESTIONS)} />
        <Menu
          {...props}
          name="level"
          label="Level"
          items={[
            [0, 'Mixed'],
            [1, 'Easier'],
            [2, 'Harder'],
          ]}
        />
      </div>
      <Tick {...props} name="written">
        Everyone writes an answer, then stays or switches
      </Tick>
      {has('questions') && (
        <Tick {...props} name="spinBoard">
          The spin board in place of questions
        </Tick>
      )}
      {has('spins') && (
        <>
          <h3>Playing the spins</h3>
          <Race {...props} />
          <Tick {...props} name="doubleCountsTwo">
            A Double Whammy counts as two
          </Tick>
        </>
      )}
    </>
  );
}

function Bonus(props: Props & { mode: string }) {
  const {
    options: { bonus, jackpot },
    change,
    mode,
  } = props;
  const multiplied: [string, string][] = [
    ['winner', 'One multiplied spin for the winner'],
    ['tie-break', 'One multiplied spin, to break a tie'],
  ];
  return (
    <>
      <h3>After the last round</h3>
      <Menu
        {...props}
        name="bonus"
        label="Bonus"
        items={[
          ['none', 'None'],
          ...(mode === 'manual' ? [] : multiplied),
          ['game', 'The bonus game, of five stages'],
        ]}
      />
      {bonus === 'game' && (
        <label className={styles.row}>
          Its jackpot, which sets all its amounts
          <input
            type="number"
            min={LEAST_JACKPOT}
            max={MOST_JACKPOT}
            required
            value={jackpot || ''}
            onChange={({ target }) => change({ jackpot: Number(target.value) })}
          />
        </label>
      )}
      {(bonus === 'winner' || bonus === 'tie-break') && (
        <Tick {...props} name="giveBack">
          It can be given back for another spin
        </Tick>
      )}
    </>
  );
}

/** The rules and their variations. */
export function RuleFields(props: Props & { game: string }) {
  const isRefereed = props.mode !== 'manual';
  return (
    <div className={styles.columns}>
      <section className={styles.list}>
        <h3>Rounds</h3>
        <Rounds {...props} />
        {isRefereed && <RoundRules {...props} />}
      </section>
      <section className={styles.list}>
        <h3>The whole game</h3>
        <HouseRules {...props} />
        {isRefereed && (
          <>
            <Menu
              {...props}
              name="key"
              label="Car key"
              items={[
                ['carries', 'The top half carries into the high stakes'],
                ['returns', 'The top half goes back before the high stakes'],
                ['none', 'No key'],
              ]}
            />
            {props.options.bank && (
              <Tick {...props} name="bankQuestion">
                The Big Bank takes a question to win
              </Tick>
            )}
            <Tick {...props} name="doublePlay">
              Each player has one double-play spin
            </Tick>
            <Menu
              {...props}
              name="skill"
              label="Computers know"
              items={[
                ['easy', 'A few answers'],
                ['fair', 'About half'],
                ['sharp', 'Most answers'],
                ['expert', 'Most answers, and the chance of winning'],
              ]}
            />
          </>
        )}
        <Bonus {...props} />
      </section>
    </div>
  );
}
