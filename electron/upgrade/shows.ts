import { uniqBy } from 'es-toolkit';
import { Answers, askedSchema, type Reply } from '@shared/engine/answers';
import { applyChanges, copyOf } from '@shared/engine/changes';
import type { GameState } from '@shared/engine/game';
import { History, type ShowRecord } from '@shared/engine/history';
import { seatsIn } from '@shared/engine/seats';
import type { ShowData } from '@shared/engine/show-data';
import type { Entrant, ShowResult } from '@shared/evening/play/play';
import { isRespelling, nameKey } from '@shared/kit/names';
import { isStandIn, unnamed } from '@shared/kit/seats';
import type { OldPoll } from './old-crowd';
import type { OldFiles } from './old-files';
import type { OldPeople } from './people';

/** All that the old files say about one show, besides its journal. */
export interface OldShow {
  name: string;
  played: OldFiles['evening']['played'][number] | undefined;
  entry: OldFiles['season']['entries'][number] | undefined;
  sittings: OldFiles['evening']['sittings'];
  records: OldFiles['records']['records'];
  polls: OldPoll[];
  takenBack: number[];
}

/** The people whom the standings or the season gave a finished game to, by seat. */
function creditedIn({ played, entry }: OldShow): OldFiles['evening']['played'][number]['placings'] {
  const ofSeason = entry?.entrants.map((each) => ({
    ...each,
    computer: !each.counts && !isStandIn(each.name),
  }));
  return played?.placings.length ? played.placings : (ofSeason ?? []);
}

/** Gives each name that a seat ever had its participant, so that undo brings back the person with the name. */
function withSeats(
  data: ShowData,
  old: OldShow,
  people: OldPeople,
): { first: GameState; records: ShowRecord[] } {
  const seats = seatsIn(data.game, data.state, data.game.step(data.state));
  const credited = creditedIn(old);
  const seated: (string | null)[] = [];
  const sit = (seat: number, name: string): string | null => {
    const sitting = old.sittings.findLast(
      (each) => each.seat === seat + 1 && nameKey(each.name) === nameKey(name),
    );
    const placing = credited[seat] && isRespelling(credited[seat].name, name) ? credited[seat] : undefined;
    if (!sitting && (placing?.computer ?? !seats[seat]?.human)) return (seated[seat] = null);
    const others = seated.filter((person, index): person is string => person !== null && index !== seat);
    return (seated[seat] = isStandIn(name)
      ? unnamed(seat + 1)
      : people.of(sitting?.person ?? placing?.person, name, others));
  };

  const first = {
    ...data.first,
    players: data.first.players.map((player, seat) => ({ ...player, person: sit(seat, player.name) })),
  };
  const records = data.history.lines.map((_line, index) => {
    const record = data.history.recordAt(index);
    const reseated = record.changes.flatMap(({ path: at, to }) => {
      const seat = Number(/^\/players\/(\d)\/name$/.exec(at)?.[1] ?? NaN);
      return Number.isNaN(seat)
        ? []
        : { path: `/players/${seat}/person`, from: seated[seat], to: sit(seat, String(to)) };
    });
    return { ...record, changes: [...record.changes, ...reseated] };
  });

  const handedOn = credited.flatMap(({ person, name, computer }, seat) => {
    const played = computer || isStandIn(name) || seat >= seated.length ? null : people.of(person, name);
    return played && person && played !== seated[seat]
      ? { path: `/players/${seat}/playedBy`, to: played }
      : [];
  });
  const at = records.at(-1)?.at ?? 0;
  return {
    first,
    records: handedOn.length > 0 ? [...records, { type: 'time', at, label: '', changes: handedOn }] : records,
  };
}

/** Puts each verdict on the line that gave it, and the polls and answers after the last line. */
function withCrowd(records: ShowRecord[], { polls, takenBack }: OldShow, people: OldPeople): ShowRecord[] {
  // It counts the verdicts that stand, as a running show would, so that a poll which is still open keeps its key.
  const counter = new Answers();
  const crowd = polls.map(({ verdicts, replies, about, ...poll }): ShowRecord => {
    const key = counter.keyOf({ ...poll, about: poll.kind === 'call' ? '' : about });
    const standing = verdicts.findLast(({ action }) => !takenBack.includes(action));
    const verdict = standing ?? verdicts.at(-1);
    const record = verdict && records[verdict.action];
    if (record) record.settles = { ...record.settles, [key]: verdict.right };
    if (record && standing) counter.judge([{ key, right: standing.right, at: 0 }], true);
    const answers = replies.flatMap(([member, choice, ms]): Reply[] => {
      const person = people.members.get(member);
      return person ? [[person, choice, ms, 0]] : [];
    });
    return {
      type: 'crowd',
      at: poll.openedAt,
      label: '',
      changes: [],
      asked: [askedSchema.parse({ ...poll, key })],
      replies: { [key]: answers },
    };
  });
  return [...records, ...crowd];
}

/** The show as this version keeps it: with ids in its seats, and its part of the crowd's file. */
export function upgradedShow(data: ShowData, old: OldShow, people: OldPeople): ShowData {
  const { first, records } = withSeats(data, old, people);
  const [history, state] = [new History(), copyOf(first)];
  for (const record of withCrowd(records, old, people)) {
    applyChanges(state, copyOf(record.changes));
    history.add(record);
  }
  return { game: data.game, first, state, history };
}

/**
 * Records and prizes keep the words that they were stored in. For a show whose journal is gone, `derived` is null,
 * and the result is whatever the standings, the season and the records had of it.
 */
export function withStoredResult(derived: ShowResult | null, old: OldShow, people: OldPeople): ShowResult {
  const idOf = (name: string, seat: number, person?: string | null): string =>
    isStandIn(name) ? unnamed(seat + 1) : people.of(person, name);
  const credited = creditedIn(old).map(({ name, score, place, person, computer }, seat) => ({
    person: computer ? null : idOf(name, seat, person),
    name,
    score,
    place,
    feats: old.entry?.entrants[seat]?.feats,
  }));
  const holders = old.records.map(({ name }, seat) => ({ person: idOf(name, seat), name, score: 0 }));
  const seats: Entrant[] =
    derived?.seats ?? (credited.length > 0 ? credited : uniqBy(holders, ({ name }) => name));
  return {
    ...(derived ?? {
      isOver: credited.length > 0,
      money: old.played?.money ?? old.entry !== undefined,
      crowd: [],
      teams: [],
    }),
    seats: seats.map((seat, index) => {
      const prizes = old.played?.prizes
        .filter((prize) => prize.seat === index + 1)
        .map(({ name, value }) => ({ name, value }));
      const isOwn = ({ name, table, merit }: OldShow['records'][number]): boolean =>
        derived
          ? seat.records?.some((each) => each.table === table && each.merit === merit) === true
          : name === seat.name;
      const records = uniqBy(old.records.filter(isOwn), ({ table }) => table).map(
        ({ table, merit, text }) => ({ table, merit, text }),
      );
      return { ...seat, ...(prizes?.length && { prizes }), ...(records.length > 0 && { records }) };
    }),
  };
}
