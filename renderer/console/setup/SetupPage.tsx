import { clamp, range } from 'es-toolkit';
import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { isUnnamed, seatingOf, standIn } from '@shared/kit/seats';
import { at } from '@shared/lists';
import type { SetupView } from '@shared/protocol/views';
import { consoleOf } from '../../games/consoles';
import { store } from '../../link/store';
import { useDraft } from '../panels/drafts';
import styles from '../panels/panels.module.css';
import { SeatNames } from './SeatNames';
import { GamePicker, gameView, ModePicker, Rules } from './parts';

const Form = observer(function Form({ last }: { last: SetupView }) {
  const { game } = last;
  const { modes } = gameView(game);
  const { roster, bestOfCrowd } = toJS(store.host.people);
  // The drafts' key names the current show, so that the form is reset once another show begins.
  const form = `set-up of ${game} after ${store.host.currentShow}`;
  const [mode, setMode] = useDraft(`${form} mode`, last.mode);
  const seating = modes[mode] ?? at(Object.values(modes), 0);
  // For the running game, offer the same players again. For another game, offer the evening's list.
  const [typed, setTyped] = useDraft(`${form} names`, () =>
    seatingOf(seating, {
      roster: game === store.audience.game ? [] : roster,
      last: last.players,
      count: game === store.audience.game ? last.players.length : undefined,
      returning: last.returning,
    }),
  );
  const [wanted, setWanted] = useDraft(`${form} seats`, typed.length > 1 ? typed.length : roster.length);
  const [options, setOptions] = useDraft(`${form} options`, last.options);

  const [fewest, most] = seating.seats;
  const spare = roster.filter(({ person }) => !typed.some((each) => each.person === person));
  const sitters = range(clamp(wanted, fewest, most)).map(
    (index) => typed[index] ?? spare[index - typed.length] ?? { name: standIn(index + 1) },
  );
  const names = sitters.map(({ name }) => name);
  const SeatFields = consoleOf(game).rules?.SeatFields;
  const fields = { mode, options, change: (changes: object) => setOptions({ ...options, ...changes }) };

  return (
    <form
      className={styles.list}
      onSubmit={(event) => {
        event.preventDefault();
        const people = sitters.map((sitter) => (isUnnamed(sitter) ? null : (sitter.person ?? null)));
        void store.run('show.new', { game, mode, setup: { names, people, seats: names.length, options } });
      }}
    >
      <div className={styles.row}>
        <button type="submit" data-first-focus>
          Start the show
        </button>
        <ModePicker game={game} mode={mode} setMode={setMode} />
        <span className={styles.soft}>Nothing changes on air until then.</span>
      </div>
      <div className={styles.row}>
        {most > 0 && <h3 style={{ margin: 0 }}>Players</h3>}
        {most > fewest && (
          <select
            aria-label="Number of players"
            value={names.length}
            onChange={(event) => setWanted(Number(event.target.value))}
          >
            {range(most - fewest + 1).map((extra) => (
              <option key={extra}>{fewest + extra}</option>
            ))}
          </select>
        )}
        {most > 0 && bestOfCrowd.length > 0 && (
          <button
            type="button"
            onClick={() =>
              setTyped(sitters.map((_, index) => bestOfCrowd[index] ?? { name: standIn(index + 1) }))
            }
          >
            Seat the best of the crowd
          </button>
        )}
      </div>
      <SeatNames
        sitters={sitters}
        setSitters={setTyped}
        champions={last.returning.champions}
        fieldsOf={(player) =>
          SeatFields && <SeatFields player={player} name={at(names, player - 1)} {...fields} />
        }
      />
      <Rules game={game} mode={mode} options={options} setOptions={setOptions} />
    </form>
  );
});

/** Every game's new-show page. It sends `{ names, seats, options }` as the set-up. */
export const SetupPage = observer(function SetupPage() {
  const last = toJS(store.host.setup);
  if (!last) return null;
  return (
    <div className={styles.list}>
      <GamePicker chosen={last.game} choose={(game) => void store.run('show.choose', { game })} />
      <Form key={last.game} last={last} />
    </div>
  );
});
