import { observer } from 'mobx-react-lite';
import type { CrowdQuizGame } from '@shared/games/crowd-quiz/game';
import { formatNumber, plural } from '@shared/kit/money';
import { type Paper, PAPERS } from '@shared/kit/papers';
import { keepFocus } from '../../../console/actions';
import { ActionButton } from '../../../console/ActionButton';
import { answersAreHidden, ON_CARD } from '../../../console/answers';
import { WhoPlays } from '../../../console/crowd/WhoPlays';
import shared from '../../../console/panels/panels.module.css';
import { DraftInput } from '../../../console/people/DraftInput';
import { store } from '../../../link/store';
import { desk, quiz, run } from '../view';
import { Marks } from '../../../console/crowd/Desk';
import styles from './Quiz.module.css';
import onDesk from '../../../console/crowd/Desk.module.css';

function Button({
  onClick,
  ...props
}: Omit<React.ComponentProps<'button'>, 'onClick'> & { onClick: () => unknown }) {
  return (
    <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => void onClick()} {...props} />
  );
}

const Setup = observer(function Setup() {
  const { options, hasRounds, rounds } = desk();
  const set = (changes: Partial<typeof options>): void =>
    void run('options.set', { options: { ...options, doubles: [...options.doubles], ...changes } });
  const papers = (Object.keys(PAPERS) as Paper[]).filter((paper) => hasRounds || paper === 'cards');
  return (
    <section>
      <h3>
        {hasRounds
          ? `${plural(rounds.length, 'round')}, ${plural(rounds.flatMap(({ worths }) => worths).length, 'question')}`
          : 'This quiz'}
      </h3>
      <div className={shared.row}>
        <Button aria-pressed={options.pace === 'questions'} onClick={() => set({ pace: 'questions' })}>
          Question by question
        </Button>
        <Button aria-pressed={options.pace === 'rounds'} onClick={() => set({ pace: 'rounds' })}>
          Round by round
        </Button>
        {hasRounds && (
          <Button aria-pressed={options.jokers} onClick={() => set({ jokers: !options.jokers })}>
            Jokers
          </Button>
        )}
      </div>
      <WhoPlays />
      <h3>To print</h3>
      {papers.map((paper) => (
        <div key={paper} className={styles.printing}>
          <span>{PAPERS[paper]}</span>
          <Button
            aria-label={`Print: ${PAPERS[paper]}`}
            onClick={() => store.run('quiz.print', { paper, to: 'printer' })}
          >
            Print
          </Button>
          <Button
            aria-label={`Save as PDF: ${PAPERS[paper]}`}
            onClick={() => store.run('quiz.print', { paper, to: 'pdf' })}
          >
            PDF
          </Button>
        </div>
      ))}
    </section>
  );
});

const BeforeRound = observer(function BeforeRound() {
  const { round, rounds, teams, jokerRound } = desk();
  const isDouble = rounds[round]?.isDouble ?? false;
  const holders = jokerRound === null ? [] : teams.filter(({ joker }) => joker === null || joker === round);
  return (
    <section>
      <div className={shared.row}>
        <Button
          aria-pressed={isDouble}
          onClick={() => run('round.double', { round: round + 1, on: !isDouble })}
        >
          Worth double
        </Button>
      </div>
      {holders.length > 0 && <h3>Play a team's joker</h3>}
      <div className={styles.chips}>
        {holders.map(({ id, name, joker }) => (
          <Button
            key={id}
            aria-pressed={joker === round}
            onClick={() =>
              joker === null ? run('joker.play', { team: id }) : run('joker.set', { team: id, round: null })
            }
          >
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
});

const Next = observer(function Next() {
  const { upcoming, awaited, teams, at, options } = desk();
  const { question } = quiz();
  const { away } = store.host.crowd;
  // When the quiz goes round by round, paper teams' numbers are entered from their sheets instead.
  const takesNumbers =
    question?.kind === 'nearest' && (options.pace === 'questions' || question.tieBetween !== null);
  const guessers = teams.filter(({ isAsked, hasPhone }) => takesNumbers && isAsked && !hasPhone);
  return (
    <section>
      {guessers.map(({ id, name, guesses }) => (
        <label key={id} className={shared.row}>
          {name}, on paper:
          <DraftInput
            onKeyUp={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            value={guesses.find(({ place }) => place === at)?.text ?? ''}
            save={(text) => run('paper.guess', { team: id, place: at, text })}
          />
        </label>
      ))}
      {awaited.count > 0 && (
        <p data-awaited>
          <b>Not yet answered:</b> {awaited.names.join(', ')}
          {awaited.count > awaited.names.length &&
            ` and ${formatNumber(awaited.count - awaited.names.length)} more`}
        </p>
      )}
      {away.length > 0 && (
        <p className={shared.warning} data-away>
          <b>Left the page:</b>{' '}
          {away
            .toReversed()
            .map(({ name, number }) => (number ? `${name} (question ${number})` : name))
            .join(', ')}
        </p>
      )}
      {upcoming && !answersAreHidden() && (
        <p data-upcoming>
          <b>Next, question {upcoming.number}:</b> {upcoming.text}{' '}
          <span className={shared.soft}>{upcoming.answer}</span>
        </p>
      )}
    </section>
  );
});

/** Warns about missing paper scores, since a table without them could name the wrong leader. */
const MissingPaper = observer(function MissingPaper() {
  const { teams, rounds } = desk();
  const lacks = ({ paper }: (typeof teams)[number], round: number): boolean =>
    !paper.some(
      (each) => each.round === round && (each.total !== null || each.ticks.some((tick) => tick !== null)),
    );
  const onPaper = teams.filter(({ hasPhone }) => !hasPhone);
  const missing = rounds.flatMap(({ isIn }, round) => {
    const names = onPaper.filter((team) => isIn && lacks(team, round)).map(({ name }) => name);
    return names.length > 0 ? `round ${round + 1} for ${names.join(', ')}` : [];
  });
  return (
    missing.length > 0 && (
      <div className={shared.row} data-missing-paper>
        {!ON_CARD && <ActionButton<CrowdQuizGame> id="paper" look="inline" />}
        <span className={shared.warning}>Not entered yet: {missing.join('; ')}.</span>
      </div>
    )
  );
});

const Scores = observer(function Scores() {
  const { teams } = desk();
  if (teams.length === 0) return null;
  return (
    <section className={onDesk.scroller}>
      <table aria-label="The scores so far" className={styles.scores}>
        <tbody>
          {teams.map(({ id, place, name, points, hasPhone, joker }) => (
            <tr key={id}>
              <td>{points > 0 && place}</td>
              <th scope="row" dir="auto">
                {name}{' '}
                <small>
                  {[!hasPhone && 'on paper', joker !== null && `joker on ${joker + 1}`]
                    .filter(Boolean)
                    .join(', ')}
                </small>
              </th>
              <td>{formatNumber(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
});

/** What the host needs next, at each step of a quiz. */
export const Details = observer(function Details() {
  const { phase } = quiz();
  const { desk: questions, options } = desk();
  const waiting = questions.filter(({ isRead }) => !isRead);
  // A host who is playing must not see the top of the table before the room does.
  const showsScores = !answersAreHidden() && (!ON_CARD || phase === 'table' || phase === 'over');
  return (
    <>
      <MissingPaper />
      {phase === 'marking' && (waiting.length > 0 || options.pace === 'questions') ? (
        <Marks questions={waiting} />
      ) : (
        <div className={styles.details}>
          {phase === 'lobby' ? !ON_CARD && <Setup /> : phase === 'title' ? <BeforeRound /> : <Next />}
          {showsScores && <Scores />}
        </div>
      )}
    </>
  );
});
