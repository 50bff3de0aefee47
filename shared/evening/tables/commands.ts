import { z } from 'zod';
import { plural } from '../../kit/money';
import { changesTo, placePointsSchema } from '../../kit/schemas';
import { COUNTINGS } from '../../protocol/tables';
import { refuse } from '../../refusal';
import { edit } from '../edits';
import { presentIn } from '../people/list';
import { command, group, tableCommand, unlisted } from '../row';
import { seasonRulesSchema } from '../season';
import type { Tonight } from '../tonight';
import { ALONG, contestsOf } from './contests';
import { leagueOf, seasonRecords } from './league';

const MOST_BY_HAND = 1_000_000;

const COUNTED = { place: 'by place', points: 'by its own points', none: 'for nothing' };

const noGames = ({ past, evening }: Tonight): string | false =>
  leagueOf(past.ofSeason(), evening.season).length === 0 && 'Nobody has finished a game this season.';

export const TABLE_COMMANDS = [
  command({
    id: 'season',
    title: 'The standings, the league and the records',
    label: 'Standings…',
    group,
    panel: 'season',
  }),
  tableCommand('evening.standings', 'standings', {
    title: "The evening's standings on the scoreboard",
    label: 'Standings on the scoreboard',
  }),
  tableCommand('season.table', 'league', {
    title: "The season's table on the scoreboard",
    label: 'On the scoreboard',
    whyNot: noGames,
  }),
  tableCommand('season.records', 'records', {
    title: "The season's records on the scoreboard",
    label: 'On the scoreboard',
    whyNot: ({ past, evening }) =>
      seasonRecords(past.ofSeason(), evening.season).length === 0 && 'Nobody has set a record this season.',
  }),
  command({
    id: 'winnings',
    title: 'Prizes, and who won what',
    label: 'Prizes and winnings…',
    group,
    panel: 'winnings',
  }),
  tableCommand('winnings.show', 'winnings', {
    title: 'Who won what, on the scoreboard',
    label: 'On the scoreboard',
  }),
  command({
    ...unlisted,
    id: 'evening.points',
    title: 'Set the points for each place',
    args: z.strictObject({ points: placePointsSchema }),
    run: ({ tonight: { evening } }, { points }) =>
      evening.plan.change({ points }, edit(`The points were ${evening.plan.value.points.join(', ')}`)),
  }),
  command({
    ...unlisted,
    id: 'points.add',
    title: 'Give someone points by hand, or take some off',
    args: z.strictObject({ id: z.string(), points: z.int().min(-MOST_BY_HAND).max(MOST_BY_HAND) }),
    run({ tonight: { evening } }, { id, points }) {
      const { people, play } = evening;
      const person = presentIn(evening, id);
      const key = [person, people.teamOf(person) ?? []].flat().join(' ');
      const total = points + (play.value.byHand.get(key)?.points ?? 0);
      play.change(
        { byHand: { [key]: total === 0 ? null : { points: total } } },
        edit(`${people.nameOf(person)} was given ${plural(points, 'point')}`),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'standings.count',
    title: 'Say how a column of the standings counts',
    args: z.strictObject({ column: z.string(), counts: z.enum(COUNTINGS) }),
    run({ tonight: { evening } }, { column, counts }) {
      const isThere =
        column === ALONG ||
        evening.plan.value.items.has(column) ||
        contestsOf(evening, evening.played).some(({ key }) => key === column);
      if (!isThere) refuse('The standings have no such column.');
      evening.plan.change({ counts: { [column]: counts } }, edit(`A column now counts ${COUNTED[counts]}`));
    },
  }),
  command({
    ...unlisted,
    id: 'standings.of',
    title: "Choose between the people's standings and the teams'",
    args: z.strictObject({ of: z.enum(['people', 'teams']) }),
    run: ({ tonight }, { of }) =>
      tonight.evening.plan.change({ standingsOf: of }, edit(`The standings are now of the ${of}`)),
  }),
  command({
    ...unlisted,
    id: 'show.strike',
    title: 'Strike a show out of every table, or bring it back',
    args: z.strictObject({ name: z.string(), struck: z.boolean().default(true) }),
    run({ tonight: { evening, home } }, { name, struck }) {
      const owner = home.play.value.shows.has(name) ? home : evening;
      owner.changeShow(
        name,
        { isStruck: struck },
        edit(`${owner.rowOf(name).title} was ${struck ? 'struck out' : 'brought back'}`),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'season.change',
    title: "Change the season's rules",
    args: changesTo(seasonRulesSchema),
    run({ tonight }, { returns, ...rules }) {
      const { book } = tonight.evening.season;
      book.change(
        { ...rules, returns: { ...book.value.returns, ...returns } },
        edit("The season's rules were changed"),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'evening.export',
    title: "Export the evening's standings",
    run: ({ exports }) => exports.standings(),
  }),
  command({
    ...unlisted,
    id: 'evening.recap',
    title: 'Save the evening as a web page',
    run: ({ exports }) => exports.recap(),
  }),
  command({
    ...unlisted,
    id: 'evening.card',
    title: 'Save the results card that the console has drawn',
    run: ({ exports }) => exports.card(),
  }),
  command({
    ...unlisted,
    id: 'season.export',
    title: 'Export the season',
    run: ({ exports }) => exports.season(),
  }),
  command({
    ...unlisted,
    id: 'winnings.export',
    title: 'Export who won what',
    run: ({ exports }) => exports.winnings(),
  }),
];
