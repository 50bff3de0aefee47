import { z } from 'zod';
import { changesTo, nameSchema } from '../../kit/schemas';
import { LIMITS } from '../../limits';
import { crowdRulesSchema } from '../../protocol/crowd';
import { edit } from '../edits';
import { setTeams } from '../people/list';
import { tidyName } from '../people/names';
import { tableIn, withTable } from '../play/on-air';
import { asking, command, group, tableCommand, unlisted } from '../row';
import type { Tonight } from '../tonight';
import { channelIn } from './chat';
import { leadersIn } from './leaders';

/** Takes down whichever of the crowd's tables is up. */
export function takeDownCrowd(tonight: Tonight): void {
  if (['code', 'leaders', 'teams'].includes(tableIn(tonight.onAir) ?? ''))
    tonight.putOnAir(withTable(tonight.onAir, undefined));
}

const changeSchema = crowdRulesSchema.extend({
  channel: z.string().transform(channelIn).pipe(crowdRulesSchema.shape.channel.unwrap()),
  open: z.boolean(),
  teams: z.array(nameSchema.transform(tidyName).pipe(z.string().min(1))).max(LIMITS.teams),
});

export const CROWD_COMMANDS = [
  command({ id: 'crowd', title: 'The crowd, and Twitch chat', label: 'Crowd…', group, panel: 'crowd' }),
  command({
    id: 'crowd.open',
    title: 'Let people join the crowd',
    label: 'Open the door',
    group,
    run: ({ tonight }) => tonight.evening.play.change({ isDoorOpen: true }),
  }),
  command({
    id: 'crowd.close',
    title: 'Stop letting people join the crowd',
    label: 'Lock the door',
    group,
    run({ tonight }) {
      tonight.evening.play.change({ isDoorOpen: false });
      if (tableIn(tonight.onAir) === 'code') takeDownCrowd(tonight);
    },
  }),
  tableCommand('crowd.code', 'code', { title: "The crowd's code on the scoreboard", label: 'Code' }),
  tableCommand('crowd.leaders', 'leaders', {
    title: "The crowd's leaders on the scoreboard",
    label: 'Leaders',
    whyNot: ({ home }) => home.people.crowd.length === 0 && 'Nobody is in the crowd.',
  }),
  tableCommand('crowd.teams', 'teams', {
    title: "The crowd's teams on the scoreboard",
    label: 'Teams',
    whyNot: ({ home }) => leadersIn(home).teams.length === 0 && 'Nobody in the crowd has a team.',
  }),
  command({
    ...unlisted,
    id: 'crowd.change',
    title: "Change the crowd's rules",
    args: changesTo(changeSchema),
    run({ tonight: { evening } }, { open, teams, ...rules }) {
      const by = edit("The crowd's rules were changed");
      if (teams) setTeams(evening, teams, by);
      evening.plan.change({ crowd: { ...evening.plan.value.crowd, ...rules } }, by);
      // Whoever names a channel wants its viewers let in.
      evening.play.change({ isDoorOpen: open ?? (rules.channel ? true : undefined) });
    },
  }),
  command({
    ...unlisted,
    id: 'crowd.export',
    title: "Export the crowd's answers",
    run: ({ exports }) => exports.answers(),
  }),
  command({
    id: 'crowd.reset',
    title: "Set the crowd's points to zero",
    label: 'Points to zero…',
    group,
    ...asking(
      "Set the crowd's points to zero?",
      'This game and playing along start again. Earlier quizzes stay in the standings.',
    ),
    run({ tonight: { evening, home, showName } }) {
      const [by, now] = [edit("The crowd's points were set to zero"), evening.nextStart];
      evening.play.change({ alongFrom: now }, by);
      if (home === evening) evening.changeShow(showName, { countFrom: now }, by);
    },
  }),
  command({
    id: 'crowd.clear',
    title: 'Send the whole crowd home',
    label: 'Send everyone home…',
    group,
    ...asking(
      'Send everyone in the crowd home?',
      'Their phones go back to the door. Their answers and results are kept.',
    ),
    run({ tonight }) {
      const { people, play } = tonight.evening;
      takeDownCrowd(tonight);
      play.change(
        { came: Object.fromEntries(people.crowd.map((person) => [person, 'home'])) },
        edit('The crowd was sent home'),
      );
    },
  }),
];
