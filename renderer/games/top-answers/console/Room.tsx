import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import type { TopAnswersGame } from '@shared/games/top-answers/game';
import { plural } from '@shared/kit/money';
import { ActionButton } from '../../../console/ActionButton';
import onDesk from '../../../console/crowd/Desk.module.css';
import shared from '../../../console/panels/panels.module.css';
import { DraftInput } from '../../../console/people/DraftInput';
import { host, run } from '../view';
import styles from './Room.module.css';

type Asked = ReturnType<typeof host>['canvass'][number];

/** An answer can be merged only into one of this many largest groups. */
const MOST_TARGETS = 20;

const Heap = observer(function Heap({
  place,
  heap,
  all,
}: {
  place: number;
  heap: Asked['heaps'][number];
  all: Asked['heaps'];
}) {
  const { gist, text, count, points, merged, isDropped } = heap;
  return (
    <tr className={styles.heap} data-dropped={isDropped || undefined}>
      <th scope="row">
        <DraftInput
          aria-label={`Name of ${text}`}
          value={text}
          save={(name) => run('room.edit', { place, gist, name })}
        />
      </th>
      <td>×{count}</td>
      <td>{points !== null && <b>{plural(points, 'point')}</b>}</td>
      <td>
        {merged.map((each) => (
          <button
            key={each.gist}
            type="button"
            title="Part it again"
            onClick={() => void run('room.edit', { place, gist: each.gist, into: null })}
          >
            {each.text} ×
          </button>
        ))}
      </td>
      <td>
        <select
          aria-label={`Merge ${text} into`}
          value=""
          onChange={({ target }) => void run('room.edit', { place, gist, into: target.value })}
        >
          <option value="">Merge into…</option>
          {all
            .filter((each) => each.gist !== gist && !each.isDropped)
            .slice(0, MOST_TARGETS)
            .map((each) => (
              <option key={each.gist} value={each.gist}>
                {each.text}
              </option>
            ))}
        </select>{' '}
        <button
          type="button"
          aria-label={`${isDropped ? 'Keep' : 'Drop'} ${text}`}
          onClick={() => void run('room.edit', { place, gist, isDropped: !isDropped })}
        >
          {isDropped ? 'Keep' : 'Drop'}
        </button>
      </td>
    </tr>
  );
});

/** Lets the host tidy the guests' typed answers off air. */
export const RoomPanel = observer(function RoomPanel() {
  const { canvass, canSave } = host();
  const [place, setPlace] = useState(0);
  const asked = canvass[place];
  const save = canSave && <ActionButton<TopAnswersGame> id="room.save" look="inline" />;
  if (!asked)
    return (
      <div className={shared.row}>
        <p className={shared.soft}>
          The room's answers are tidied here, between asking the room and beginning the game.
        </p>
        {save}
      </div>
    );
  return (
    <div className={onDesk.page}>
      <div className={shared.row}>
        {canvass.map(({ isEnough }, index) => (
          <button key={index} type="button" aria-pressed={index === place} onClick={() => setPlace(index)}>
            Round {index + 1} {isEnough ? '✓' : '(too few)'}
          </button>
        ))}
        {save}
      </div>
      <div className={shared.row}>
        <DraftInput
          key={place}
          className={styles.question}
          aria-label="The question"
          title="A new question starts with no answers"
          value={asked.text}
          save={(text) => run('room.question', { place, text })}
        />
        <span>{plural(asked.asked, 'answer')}</span>
      </div>
      {!asked.isEnough && (
        <p className={shared.warning}>
          A board needs three answers that two people each gave. Until then, this round plays the prepared
          survey: {asked.prepared}
        </p>
      )}
      <div className={onDesk.scroller}>
        <table aria-label="The room's answers">
          <tbody>
            {asked.heaps.map((heap) => (
              <Heap key={`${place} ${heap.gist}`} place={place} heap={heap} all={asked.heaps} />
            ))}
          </tbody>
        </table>
        {asked.more > 0 && <p className={shared.soft}>{plural(asked.more, 'rarer answer')} besides.</p>}
      </div>
    </div>
  );
});

/** Shows the progress of each board while the room answers. */
export const Counts = observer(function Counts() {
  const { canvass } = host();
  return (
    canvass.length > 0 && (
      <>
        <table className={styles.counts} aria-label="The room's surveys">
          <tbody>
            {canvass.map(({ text, asked, isEnough, heaps }, index) => (
              <tr key={index}>
                <th scope="row">{text}</th>
                <td>{plural(asked, 'answer')}</td>
                <td className={isEnough ? undefined : shared.warning} dir="auto">
                  {isEnough
                    ? heaps.flatMap((heap) => (heap.points === null ? [] : heap.text)).join(', ')
                    : 'Too few for a board'}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <div>
          <ActionButton<TopAnswersGame> id="room.answers" look="inline" />
        </div>
      </>
    )
  );
});
