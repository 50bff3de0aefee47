import { pick } from 'es-toolkit';
import type { Asked, Reply } from '../../engine/answers';
import { countdownIn } from '../../engine/countdown';
import { isCrowds } from '../../engine/seats';
import type { Show } from '../../engine/show';
import { inCrowd } from '../../kit/common-words';
import { Memo } from '../../memo';
import type { CrowdOnAir, Leader, Tally } from '../../protocol/crowd';
import type { DoorView, KeypadView } from '../../protocol/phone';
import { hasEnded } from '../order/ceremonies';
import { latestVisit } from '../order/progress';
import { coversGame } from '../play/on-air';
import type { Tonight } from '../tonight';
import { answeringFor, type PictureAt, verdictOf } from './answering';
import { type Crowd, isForChat } from './crowd';
import { listedTeams } from './door';
import { finalPlacesOf } from './final-places';
import { type Leaderboard, leadersIn } from './leaders';
import { repliesTo } from './room';
import { earnedAlong } from './scores';

const LEADERS = 10;
const NEWEST = 12;

interface Settled extends Asked {
  right: readonly number[];
  replies: Map<string, Reply>;
}

/** Works out what the screens and the phones are told of the crowd. */
export class CrowdViews {
  readonly #tonight: Tonight;
  readonly #crowd: Crowd;
  readonly #leaders = new Memo<Leaderboard>();
  readonly #finals = new Memo<ReturnType<typeof finalPlacesOf> | undefined>();
  readonly #settled = new Memo<Settled | undefined>();

  constructor(tonight: Tonight, crowd: Crowd) {
    this.#tonight = tonight;
    this.#crowd = crowd;
  }

  /** Changes with anything that could change every guest's phone. Spread it into a memo's inputs. */
  get revision(): unknown[] {
    const { evening, show } = this.#tonight;
    const { crowd } = evening.plan.value;
    const { title } = evening.dressing;
    const { poll } = this.#crowd;
    const clock = poll?.kind === 'question' && JSON.stringify(countdownIn(show));
    return [
      show,
      show.isHeld,
      show.history.answers.revision,
      this.#crowd.open,
      clock,
      show.game.crowd && show.history.log.length,
      crowd,
      title,
      evening.play.value.isDoorOpen,
      this.finals,
      ...this.#pointsRevision,
      ...evening.people.revision,
    ];
  }

  /** Makes each phone's last view, once the evening has ended. */
  get finals(): ReturnType<typeof finalPlacesOf> | undefined {
    const tonight = this.#tonight;
    if (!coversGame(tonight.onAir) || !latestVisit(tonight.evening)) return undefined;
    return this.#finals.of(tonight.revision, () => (hasEnded(tonight) ? finalPlacesOf(tonight) : undefined));
  }

  get leaders(): Leaderboard {
    const { home, show } = this.#tonight;
    return this.#leaders.of(
      [show, show.history.answers.revision, ...this.#pointsRevision, ...home.people.revision],
      () => leadersIn(home),
    );
  }

  onAir(): CrowdOnAir {
    const { people, plan } = this.#tonight.evening;
    const { poll } = this.#crowd;
    const { crowd } = people;
    const first = (lines: Leaderboard['people']): Leader[] =>
      lines.slice(0, LEADERS).map(({ place, name, points }) => ({ place, name, points }));
    return {
      count: crowd.length,
      answered: poll ? this.#answersGiven(this.#repliesTo(poll.key)).length : null,
      asking: poll?.kind ?? null,
      isAskedAhead: this.#crowd.open.some(({ isAhead }) => isAhead),
      forChat: poll && plan.value.crowd.channel && isForChat(poll) ? wordsForChat(poll) : '',
      tally: this.#tally(),
      leaders: crowd.length > 0 ? first(this.leaders.people) : [],
      teams: crowd.length > 0 ? first(this.leaders.teams) : [],
      newest: crowd.slice(-NEWEST).map((person) => people.nameOf(person) ?? ''),
    };
  }

  /** Returns a function that makes the view of any phone without a seat. What they have in common is worked out once. */
  forPhones(
    isStored: boolean,
    pictureAt: PictureAt = () => undefined,
  ): (holder: string | undefined) => DoorView | KeypadView {
    const { evening, show } = this.#tonight;
    const { people, season, plan, play } = evening;
    const { isDoorOpen } = play.value;
    const { madeUp, joinAs, watchPhones } = plan.value.crowd;
    const door = {
      kind: 'door' as const,
      title: evening.dressing.title,
      open: isDoorOpen,
      teams:
        joinAs === 'alone' || joinAs === 'teams'
          ? []
          : listedTeams(evening).map((team) => people.nameOf(team) ?? ''),
      madeUp,
      joinAs,
    };
    const [places, teamPlaces] = [this.leaders.people, this.leaders.teams].map(
      (lines) => new Map(lines.map((line) => [line.person, line])),
    );
    const answering = answeringFor(this.#tonight, this.#crowd, pictureAt);
    const isAsking = this.#crowd.poll?.kind === 'question';
    const settled = isAsking || show.isHeld || show.game.crowd?.phones ? undefined : this.#latestSettled;

    return (holder) => {
      const who = holder && season.get(holder);
      const came = holder && people.came(holder);
      if (!who || came === 'home' || came === 'removed') return { ...door, wasRemoved: came === 'removed' };
      const { points = 0, place = 0 } = places?.get(holder) ?? {};
      return {
        kind: 'keypad',
        ...pick(who, ['name', 'color', 'alias']),
        team: (who.team && people.nameOf(who.team)) ?? '',
        isSittingOut: !isDoorOpen && people.listed.has(holder) && !isCrowds(show),
        points,
        place,
        teamPlace: (who.team ? teamPlaces?.get(season.resolve(who.team))?.place : undefined) ?? null,
        isStored,
        isWatched: watchPhones,
        ...answering(holder),
        ...(settled && { result: resultFor(settled, holder, show) }),
      };
    };
  }

  get #pointsRevision(): unknown[] {
    const { play } = this.#tonight.home;
    return [play.revisionOf('shows'), play.value.alongFrom, this.#tonight.home.liveScores];
  }

  /** The running show's latest poll that has a verdict. */
  get #latestSettled(): Settled | undefined {
    const { show, home, showName } = this.#tonight;
    const { answers } = show.history;
    const { countFrom } = home.rowOf(showName);
    return this.#settled.of(
      [show, answers.revision, Object.keys(show.settling).join(), countFrom, ...home.people.revision],
      () => {
        const waiting = Object.entries(show.settling).map(([key, right]) => ({ key, right, at: Infinity }));
        const verdict = [...answers.verdicts.values(), ...waiting].findLast(
          ({ key, at }) => at > countFrom && answers.polls.has(key),
        );
        const poll = verdict && answers.polls.get(verdict.key);
        return poll && { ...poll, right: verdict.right, replies: this.#repliesTo(poll.key) };
      },
    );
  }

  #repliesTo(key: string): Map<string, Reply> {
    const { show, home } = this.#tonight;
    return repliesTo(show.history.answers, key, home.people);
  }

  #answersGiven(replies: Map<string, Reply>): string[] {
    const { people } = this.#tonight.home;
    return [...replies].flatMap(([person, [, given]]) => (people.isInCrowd(person) ? String(given) : []));
  }

  #tally(): Tally | null {
    const settled = this.#latestSettled;
    const made = settled && !settled.form ? this.#answersGiven(settled.replies) : [];
    // After an undo, the player is deciding again.
    if (!settled || made.length === 0 || (settled.kind === 'vote' && this.#crowd.poll?.kind === 'vote'))
      return null;
    const { openedAt, kind, text, choices, right } = settled;
    return {
      id: openedAt,
      kind,
      text,
      choices: choices.map(({ label }, index) => ({
        label,
        count: made.filter((choice) => Number(choice) === index + 1).length,
        isRight: right.includes(index + 1),
      })),
    };
  }
}

function resultFor(settled: Settled, person: string, { step }: Show): KeypadView['result'] {
  const { kind, replies, right, choices, openedAt } = settled;
  const reply = replies.get(person);
  // Someone who gave no answer is told so only while the answer is on the screens.
  if (kind === 'vote' || (!reply && !step.polls?.some((poll) => poll.right))) return null;
  const earned = reply && earnedAlong(settled, { given: String(reply[1]), ms: reply[2] });
  return {
    id: openedAt,
    verdict: verdictOf(earned?.credit),
    points: earned?.points ?? 0,
    answer: right.map((choice) => choices[choice - 1]?.label).join(' / '),
  };
}

function wordsForChat({ kind, form, choices }: Asked): string {
  if (kind === 'question') return inCrowd(form ? 'numberInChat' : 'letterInChat');
  return inCrowd('inChat', {
    choices: choices.map(({ tag, label }) => `${tag} / ${tag}!: ${label.toUpperCase()}`).join(' · '),
  });
}
