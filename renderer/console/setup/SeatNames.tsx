import { formatNumber, plural } from '@shared/kit/money';
import { nameKey, Namer } from '@shared/kit/names';
import { isStandIn, standIn } from '@shared/kit/seats';
import { LIMITS } from '@shared/limits';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import { store } from '../../link/store';
import { seatColor } from '../../stage/podiums';
import shared from '../panels/panels.module.css';
import styles from '../people/people.module.css';

const MOST_OFFERED = 12;

interface SeatNamesProps {
  names: string[];
  setNames: (names: string[]) => void;
  /** What the game asks about each seat. */
  fieldsOf: (player: number) => ReactNode;
}

/** Those on the list who have no result yet, and aren't in the running game once it is under way. */
function stillToPlay(): string[] {
  const { evening, undoLabel } = store.host;
  const busy = new Set([
    ...evening.standings.flatMap(({ key, games }) => (games > 0 ? key : [])),
    ...(undoLabel === null ? [] : evening.seated),
  ]);
  return evening.people.flatMap(({ id, name, listed }) => (listed && !busy.has(id) ? name : []));
}

/** Says who a name will be taken for, since a namesake would otherwise get someone else's phone and points. */
const Who = observer(function Who({ name, rename }: { name: string; rename: (name: string) => void }) {
  const { people, standings } = store.host.evening;
  const person = people.find((each) => nameKey(each.name) === nameKey(name));
  const games = standings.find(({ key }) => key === person?.id)?.games ?? 0;
  if (store.host.setup.champions.includes(name))
    return (
      <small>
        <b>The returning champion</b>
      </small>
    );
  if (!person) return <small>{name.trim() !== '' && !isStandIn(name) && 'New tonight'}</small>;
  if (games === 0) return <small>Yet to play</small>;
  return (
    <small>
      Has played {plural(games, 'game')}{' '}
      <button
        type="button"
        aria-label={`Another ${person.name}`}
        title="Someone else with the same name"
        onClick={() => rename(new Namer(people.map((each) => each.name)).unused(person.name))}
      >
        A namesake
      </button>
    </small>
  );
});

/** The set-up page's name fields, with an offer of those who haven't played. */
export const SeatNames = observer(function SeatNames({ names, setNames, fieldsOf }: SeatNamesProps) {
  const { people } = store.host.evening;
  const waiting = stillToPlay();
  const offered = waiting.filter((name) => !names.includes(name));
  const [picked, setPicked] = useState(0);
  /** From the first seat to the last. */
  const seatOne = (name: string): void => {
    setNames(names.with(picked % names.length, name));
    setPicked(picked + 1);
  };
  const next = waiting.slice(0, names.length);

  return (
    <>
      <div className={shared.row} style={{ alignItems: 'start' }}>
        {names.map((name, index) => {
          const rename = (text: string): void => setNames(names.with(index, text));
          return (
            <div key={index} className={styles.seat}>
              <input
                aria-label={`Name of player ${index + 1}`}
                list="people"
                maxLength={LIMITS.nameLength}
                value={name}
                style={{ borderLeft: `5px solid ${seatColor(index + 1)}` }}
                onChange={({ target }) => rename(target.value)}
              />
              <Who name={name} rename={rename} />
              {fieldsOf(index + 1)}
            </div>
          );
        })}
        <datalist id="people">
          {[...new Set([...waiting, ...people.map(({ name }) => name)])].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
      </div>
      {offered.length > 0 && names.length > 0 && (
        <div className={shared.row} role="group" aria-label="Yet to play">
          <button
            type="button"
            onClick={() => setNames(names.map((_, index) => next[index] ?? standIn(index + 1)))}
          >
            <b>Seat the next {next.length > 1 && next.length}</b>
          </button>
          <span className={shared.soft}>Yet to play:</span>
          {offered.slice(0, MOST_OFFERED).map((name) => (
            <button key={name} type="button" onClick={({ detail }) => detail < 2 && seatOne(name)}>
              {name}
            </button>
          ))}
          {offered.length > MOST_OFFERED && (
            <span className={shared.soft}>and {formatNumber(offered.length - MOST_OFFERED)} more</span>
          )}
        </div>
      )}
    </>
  );
});
