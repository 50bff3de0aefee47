import { MOST_ADDED, MOST_BUZZ_SECONDS, MOST_QUESTIONS } from '@shared/games/whammy/rules/counts';
import type { Options } from '@shared/games/whammy/rules/referee/options';
import { plural } from '@shared/kit/money';
import { MOST_SEATS } from '@shared/kit/seats';
import { LIMITS } from '@shared/limits';
import { range } from '@shared/lists';
import { useEffect, useState } from 'react';
import type { FieldsProps } from '../../../console/game-console';
import styles from '../../../console/panels/panels.module.css';

type Props = FieldsProps<Options>;

type Named<T> = { [Name in keyof Options]: Options[Name] extends T ? Name : never }[keyof Options];

const USUAL_TARGET = 15_000;

function Tick({
  options,
  change,
  name,
  children,
  disabled,
}: Props & { name: Named<boolean>; children: string; disabled?: boolean }) {
  return (
    <label className={styles.row}>
      <input
        type="checkbox"
        checked={options[name]}
        disabled={disabled}
        onChange={(event) => change({ [name]: event.target.checked })}
      />
      {children}
    </label>
  );
}

function Menu({
  options,
  change,
  name,
  label,
  items,
}: Props & { name: keyof Options; label: string; items: [string | number, string][] }) {
  return (
    <label className={styles.row}>
      {label}
      <select
        value={items.findIndex(([value]) => value === options[name])}
        onChange={(event) => change({ [name]: items[Number(event.target.value)]?.[0] })}
      >
        {items.map(([value, text], index) => (
          <option key={value} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const counts = (from: number, to: number): [number, string][] =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);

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

/** A tick that came from the last show goes with that show's name, unless the host has touched it here. */
export function ComputerField({
  player,
  name,
  mode,
  options,
  change,
}: Props & { player: number; name: string }) {
  const [touched, setTouched] = useState(false);
  const [lastName] = useState(name);
  const isLeftOver = !touched && name !== lastName;
  const [cameTicked] = useState(options.computers[player - 1]);
  const tick = (on: boolean): void =>
    change({
      computers: range(MOST_SEATS).map((index) =>
        index === player - 1 ? on : options.computers[index] === true,
      ),
    });
  useEffect(() => {
    if (isLeftOver && cameTicked && options.computers[player - 1]) tick(false);
  });
  if (mode === 'manual') return null;
  return (
    <label className={styles.row}>
      <input
        type="checkbox"
        checked={options.computers[player - 1] === true}
        onChange={({ target }) => {
          setTouched(true);
          tick(target.checked);
        }}
      />
      Computer
    </label>
  );
}

const BUZZ_SECONDS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, MOST_BUZZ_SECONDS];

/** What holds by hand too. */
function HouseRules(props: Props) {
  const seconds = [...new Set([...BUZZ_SECONDS, props.options.buzzSeconds])].toSorted((a, b) => a - b);
  return (
    <>
      <Menu
        {...props}
        name="buzzSeconds"
        label="The buzz clock"
        items={seconds.map((each) => [each, plural(each, 'second')])}
      />
      <Menu
        {...props}
        name="lostPrizes"
        label="A prize that a whammy takes"
        items={[
          ['bank', 'Goes to the Big Bank'],
          ['stock', 'Goes back to stock'],
        ]}
      />
    </>
  );
}

/** The referee's rules and their variations. */
export function RuleFields(props: Props) {
  const { options, mode } = props;
  if (mode === 'manual')
    return (
      <div className={styles.list}>
        <HouseRules {...props} />
      </div>
    );
  return (
    <div className={styles.columns}>
      <section className={styles.list}>
        <h3>Round 1</h3>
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
        <h3>Round 2</h3>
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
        <Tick {...props} name="spinBoard">
          The spin board in place of questions
        </Tick>
        <h3>Round 3</h3>
        <Race {...props} />
        <Tick {...props} name="doubleCountsTwo">
          A Double Whammy counts as two
        </Tick>
      </section>
      <section className={styles.list}>
        <h3>The whole game</h3>
        <HouseRules {...props} />
        <Menu
          {...props}
          name="key"
          label="Car key"
          items={[
            ['carries', 'The top half carries into round 3'],
            ['returns', 'The top half goes back after round 1'],
            ['none', 'No key'],
          ]}
        />
        <Tick {...props} name="bankQuestion">
          The Big Bank takes a question to win
        </Tick>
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
          ]}
        />
        <h3>After round 3</h3>
        <Menu
          {...props}
          name="bonus"
          label="One multiplied spin"
          items={[
            ['none', 'Never'],
            ['winner', 'As a bonus for the winner'],
            ['tie-break', 'To break a tie'],
          ]}
        />
        <Tick {...props} name="giveBack" disabled={options.bonus === 'none'}>
          It can be given back for another spin
        </Tick>
      </section>
    </div>
  );
}
