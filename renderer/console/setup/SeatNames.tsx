import { observer } from 'mobx-react-lite';
import { type ReactNode, useState } from 'react';
import { formatNumber, plural } from '@shared/kit/money';
import { nameKey, Namer } from '@shared/kit/names';
import { isUnnamed, type Sitter, standIn } from '@shared/kit/seats';
import { LIMITS } from '@shared/limits';
import type { PersonView } from '@shared/protocol/views';
import { store } from '../../link/store';
import { seatColor } from '../../stage/podiums';
import shared from '../panels/panels.module.css';
import { PeopleList } from '../people/PeopleList';
import styles from '../people/people.module.css';

const MOST_OFFERED = 12;

interface SeatNamesProps {
  sitters: Sitter[];
  setSitters: (sitters: Sitter[]) => void;
  champions: readonly Sitter[];
  /** Draws the game's own fields for a seat. */
  fieldsOf: (player: number) => ReactNode;
}

/** Returns the listed people who have no result yet, except those seated in a game that is under way. */
function stillToPlay(): Sitter[] {
  const { people, undoLabel } = store.host;
  const isBusy = ({ id, games }: PersonView): boolean =>
    games > 0 || (undoLabel !== null && people.seated.includes(id));
  return people.present.flatMap((each) =>
    each.isListed && !isBusy(each) ? { person: each.id, name: each.name } : [],
  );
}

/** Says which person a typed name refers to, so that a namesake doesn't get someone else's phone and points. */
const Who = observer(function Who({
  sitter,
  isChampion,
  rename,
}: {
  sitter: Sitter;
  isChampion: boolean;
  rename: (name: string) => void;
}) {
  const { present } = store.host.people;
  const called = (name: string): PersonView | undefined =>
    present.find((each) => nameKey(each.name) === nameKey(name));
  const person = sitter.person ? present.find(({ id }) => id === sitter.person) : called(sitter.name);
  if (isChampion)
    return (
      <small>
        <b>The returning champion</b>
      </small>
    );
  if (!person) return <small>{sitter.name.trim() !== '' && !isUnnamed(sitter) && 'New tonight'}</small>;
  if (person.games === 0) return <small>Yet to play</small>;
  return (
    <small>
      Has played {plural(person.games, 'game')}{' '}
      <button
        type="button"
        aria-label={`Another ${person.name}`}
        title="Someone else with the same name"
        onClick={() => rename(new Namer((name) => called(name) !== undefined).unused(person.name))}
      >
        A namesake
      </button>
    </small>
  );
});

/** The set-up page's name fields, which suggest people who haven't played. Typing in a field unseats the person in it. */
export const SeatNames = observer(function SeatNames({
  sitters,
  setSitters,
  champions,
  fieldsOf,
}: SeatNamesProps) {
  const waiting = stillToPlay();
  const offered = waiting.filter(({ person }) => !sitters.some((each) => each.person === person));
  const [picked, setPicked] = useState(0);
  /** Each call fills the next seat, and starts again at the first seat after the last. */
  const seatOne = (sitter: Sitter): void => {
    setSitters(sitters.with(picked % sitters.length, sitter));
    setPicked(picked + 1);
  };
  const next = waiting.slice(0, sitters.length);

  return (
    <>
      <div className={shared.row} style={{ alignItems: 'start' }}>
        {sitters.map((sitter, index) => {
          const rename = (name: string): void => setSitters(sitters.with(index, { name }));
          return (
            <div key={index} className={styles.seat}>
              <input
                aria-label={`Name of player ${index + 1}`}
                list="people"
                maxLength={LIMITS.nameLength}
                value={sitter.name}
                style={{ borderLeft: `5px solid ${seatColor(index + 1)}` }}
                onChange={({ target }) => rename(target.value)}
              />
              <Who
                sitter={sitter}
                isChampion={champions.some(({ person }) => person === sitter.person)}
                rename={rename}
              />
              {fieldsOf(index + 1)}
            </div>
          );
        })}
        <PeopleList />
      </div>
      {offered.length > 0 && sitters.length > 0 && (
        <div className={shared.row} role="group" aria-label="Yet to play">
          <button
            type="button"
            onClick={() => setSitters(sitters.map((_, index) => next[index] ?? { name: standIn(index + 1) }))}
          >
            <b>Seat the next {next.length > 1 && next.length}</b>
          </button>
          <span className={shared.soft}>Yet to play:</span>
          {offered.slice(0, MOST_OFFERED).map((sitter) => (
            <button key={sitter.person} type="button" onClick={() => seatOne(sitter)}>
              {sitter.name}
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
