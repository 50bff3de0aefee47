import { inCrowd } from '../../kit/common-words';
import { locale } from '../../kit/locale';
import { nameKey } from '../../kit/names';
import { MOST_SEATS } from '../../kit/seats';
import type { CrowdOnAir, CrowdReport, Tally } from '../../protocol/crowd';
import type { GuestView } from '../../protocol/guest';
import { asCsv } from '../tables/csv';
import { Crowd } from './crowd';
import type { Asked, Member } from './ledger';
import { nameOnAir } from '../people/names';
import { countingIn, pointsFor, Scores } from './scores';

const LEADERS = 10;
const NEWEST = 12;
const ROWS = 60;

/** Gives the way to make each guest's view. What they have in common is worked out once. */
export function guestViews(crowd: Crowd): (member: Member) => GuestView {
  const { scores, settled, open, ledger } = crowd;
  const teamPlaces = new Map(
    scores.teams(crowd.rules.teams).map(({ name, place }) => [nameKey(name), place]),
  );
  const choices = open?.choices.map(({ label, tag }) => ({ label, tag })) ?? [];

  const resultOf = ({ id }: Member): GuestView['result'] => {
    const right = settled && ledger.rightOf(settled);
    if (!right || settled.kind === 'vote' || open?.kind === 'question') return null;
    const reply = settled.replies.get(id);
    // Ids follow the time, so this spares a latecomer, and anyone who let a spin go by.
    if (!reply && (id > settled.id || settled.kind === 'call')) return null;
    return {
      id: settled.id,
      verdict: !reply ? 'none' : right.includes(reply.choice) ? 'right' : 'wrong',
      points: pointsFor(settled, reply, right),
      answer: right.map((choice) => settled.choices[choice - 1]?.label).join(' / '),
    };
  };

  return (member) => ({
    name: member.name,
    team: member.team,
    standIn: member.waits ? nameOnAir(member) : null,
    points: scores.pointsOf(member),
    place: scores.placeOf(member),
    teamPlace: teamPlaces.get(nameKey(member.team)) ?? null,
    poll: open
      ? {
          id: open.id,
          kind: open.kind,
          text: open.text,
          choices,
          picked: open.replies.get(member.id)?.choice ?? null,
          clock: open.kind === 'question' ? crowd.stage.clock : null,
        }
      : null,
    result: resultOf(member),
    seatToken: crowd.seatTokenOf(member) ?? null,
  });
}

function choicesMade({ ledger }: Crowd, { replies }: Asked): number[] {
  return [...replies].flatMap(([id, { choice }]) => (ledger.members.get(id)?.gone ? [] : choice));
}

function tallyOf(crowd: Crowd): Tally | null {
  const { settled, ledger } = crowd;
  const made = settled ? choicesMade(crowd, settled) : [];
  // After an undo, the player is deciding again.
  if (!settled || made.length === 0 || (settled.kind === 'vote' && crowd.open?.kind === 'vote')) return null;
  const { id, kind, text, choices } = settled;
  return {
    id,
    kind,
    text,
    choices: choices.map(({ label }, index) => ({
      label,
      count: made.filter((choice) => choice === index + 1).length,
      isRight: ledger.rightOf(settled)?.includes(index + 1) ?? false,
    })),
  };
}

export function crowdOnAir(crowd: Crowd): CrowdOnAir {
  const { ledger, scores, open } = crowd;
  return {
    count: ledger.count,
    answered: open ? choicesMade(crowd, open).length : null,
    forChat:
      open && open.kind !== 'question' && crowd.rules.channel
        ? inCrowd('inChat', {
            choices: open.choices.map(({ tag, label }) => `${tag}: ${label.toUpperCase()}`).join(' · '),
          })
        : '',
    asking: open?.kind ?? null,
    tally: tallyOf(crowd),
    leaders: scores
      .ranking()
      .slice(0, LEADERS)
      .map(({ place, name, points }) => ({ place, name, points })),
    teams: scores.teams(crowd.rules.teams).slice(0, LEADERS),
    newest: ledger.present.slice(-NEWEST).map(nameOnAir),
  };
}

/** `search` is null while the host's list is not in view. Those who wait come first, and then the latest. */
export function reportOn(
  { ledger, scores }: Crowd,
  search: string | null,
): Omit<CrowdReport, 'phones' | 'chat'> {
  const { present } = ledger;
  const wanted = nameKey(search ?? '');
  const matches =
    search === null ? [] : present.filter(({ name, team }) => nameKey(`${name} ${team}`).includes(wanted));
  return {
    waiting: present.filter(({ waits }) => waits).length,
    top: scores
      .ranking()
      .filter(({ member }) => !member.isChat)
      .slice(0, MOST_SEATS)
      .map(({ name }) => name),
    matches: matches.length,
    rows: matches
      .toSorted((a, b) => Number(b.waits) - Number(a.waits) || b.id - a.id)
      .slice(0, ROWS)
      .map((member) => {
        const { id, name, team, waits, isChat } = member;
        return { id, name, team, waits, isChat, points: scores.pointsOf(member) };
      }),
  };
}

/** A row for each person and a column for each question, under a row of the right answers. */
export function answersAsCsv({ ledger }: Crowd): string {
  const scores = new Scores(ledger, undefined);
  const questions = countingIn(ledger, undefined).filter(({ poll }) => poll.kind === 'question');
  const labelOf = (poll: Asked, choice = 0): string => poll.choices[choice - 1]?.label ?? '';
  const rows = ledger.present
    .toSorted((a, b) => scores.pointsOf(b) - scores.pointsOf(a))
    .map((member) => [
      scores.placeOf(member),
      member.name,
      member.team,
      scores.pointsOf(member),
      questions.filter(({ poll, right }) => right.includes(poll.replies.get(member.id)?.choice ?? 0)).length,
      ...questions.map(({ poll }) => labelOf(poll, poll.replies.get(member.id)?.choice)),
    ]);
  // Where numbers have a decimal comma, spreadsheets split at semicolons.
  const separator = Intl.NumberFormat(locale().language).format(0.5).includes(',') ? ';' : ',';
  return asCsv(
    [
      ['Place', 'Name', 'Team', 'Points', 'Right answers', ...questions.map(({ poll }) => poll.text)],
      [
        '',
        '(The right answer)',
        '',
        '',
        questions.length,
        ...questions.map(({ poll, right }) => right.map((each) => labelOf(poll, each)).join(' / ')),
      ],
      ...rows,
    ],
    separator,
  );
}
