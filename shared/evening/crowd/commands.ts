import { z } from 'zod';
import { nameKey } from '../../kit/names';
import { nameSchema } from '../../kit/schemas';
import { MOST_SEATS } from '../../kit/seats';
import { crowdRulesSchema, type CrowdRules } from '../../protocol/crowd';
import type { CrowdScreen } from '../../protocol/presentation';
import { refuse } from '../../refusal';
import { channelIn } from './chat';
import type { Person } from '../evening';
import { withNewPeople } from '../people/people';
import type { AppServices, CrowdPort, EveningPort } from '../../desk/services';
import { asking, command, group } from '../../desk/commands/row';

const unlisted = { group, unlisted: true };
const id = z.int();

export function changeCrowdRules(
  { settings }: Pick<AppServices, 'settings'>,
  changes: Partial<CrowdRules>,
): void {
  settings.update({ crowd: { ...settings.value.crowd, ...changes } });
}

/** Makes these guests people of the evening, whose seats their phones will play. */
export function enlist(
  { evening, crowd }: { evening: Pick<EveningPort, 'value' | 'set'>; crowd: Pick<CrowdPort, 'tell'> },
  names: readonly string[],
): void {
  const personCalled = (name: string): Person | undefined =>
    evening.value.people.find((each) => nameKey(each.name) === nameKey(name));
  const strangers = names.filter((name) => !personCalled(name));
  if (strangers.length > 0) evening.set(withNewPeople(evening.value, strangers, { listed: false }));
  crowd.tell({
    type: 'enlist',
    people: Object.fromEntries(names.map((name) => [personCalled(name)?.id ?? '', name])),
  });
}

const showing = <Screen extends CrowdScreen>(screen: Screen, what: string, label: string) =>
  command({
    id: `crowd.${screen}`,
    title: `${what} on the scoreboard`,
    label,
    group,
    isOn: ({ evening }) => evening.showing === `crowd-${screen}`,
    run(services) {
      const isUp = services.evening.showing === `crowd-${screen}`;
      if (!isUp && screen === 'code') changeCrowdRules(services, { open: true });
      if (!isUp && screen !== 'code' && services.crowd.onAir[screen as 'leaders' | 'teams'].length === 0)
        refuse(screen === 'teams' ? 'Nobody in the crowd has a team.' : 'Nobody is in the crowd.');
      services.evening.showing = isUp ? null : `crowd-${screen as CrowdScreen}`;
    },
  });

export const CROWD_COMMANDS = [
  command({ id: 'crowd', title: 'The crowd, and Twitch chat', label: 'Crowd…', group, panel: 'crowd' }),
  command({
    id: 'crowd.open',
    title: 'Let people join the crowd',
    label: 'Open the door',
    group,
    run: (services) => changeCrowdRules(services, { open: true }),
  }),
  command({
    id: 'crowd.close',
    title: 'Stop letting people join the crowd',
    label: 'Lock the door',
    group,
    run(services) {
      changeCrowdRules(services, { open: false });
      if (services.evening.showing === 'crowd-code') services.evening.showing = null;
    },
  }),
  showing('code', "The crowd's code", 'Code'),
  showing('leaders', "The crowd's leaders", 'Leaders'),
  showing('teams', "The crowd's teams", 'Teams'),
  command({
    ...unlisted,
    id: 'crowd.change',
    title: "Change the crowd's rules",
    args: crowdRulesSchema
      .extend({ channel: z.string().transform(channelIn).pipe(crowdRulesSchema.shape.channel) })
      .partial()
      .strict(),
    // Whoever names a channel wants its viewers let in.
    run: (services, changes) =>
      changeCrowdRules(services, { ...(changes.channel && { open: true }), ...changes }),
  }),
  command({
    ...unlisted,
    id: 'crowd.search',
    title: 'Search the crowd',
    args: z.strictObject({ text: z.string().max(100) }),
    run: ({ crowd }, { text }) => void (crowd.search = text),
  }),
  command({
    ...unlisted,
    id: 'crowd.approve',
    title: 'Approve a name, or all',
    args: z.strictObject({ id: id.optional() }),
    run: ({ crowd }, args) => crowd.tell({ type: 'approve', ...args }),
  }),
  command({
    ...unlisted,
    id: 'crowd.rename',
    title: 'Rename someone in the crowd',
    args: z.strictObject({ id, name: nameSchema }),
    run: ({ crowd }, args) => crowd.tell({ type: 'rename', ...args }),
  }),
  command({
    ...unlisted,
    id: 'crowd.move',
    title: 'Move someone in the crowd to another team',
    args: z.strictObject({ id, team: nameSchema }),
    run: ({ crowd }, args) => crowd.tell({ type: 'move', ...args }),
  }),
  command({
    ...unlisted,
    id: 'crowd.remove',
    title: 'Remove someone from the crowd',
    args: z.strictObject({ id }),
    run: ({ crowd, bin }, args) =>
      crowd.tell({ type: 'remove', ...args }, () =>
        bin.add('Someone was removed from the crowd', () => crowd.tell({ type: 'putBack', ...args })),
      ),
  }),
  command({
    ...unlisted,
    id: 'crowd.enlist',
    title: 'Let these guests play their seats on their own phones',
    args: z.strictObject({ names: z.array(nameSchema.trim().min(1)).max(MOST_SEATS) }),
    run: (services, { names }) => enlist(services, names),
  }),
  command({
    ...unlisted,
    id: 'crowd.export',
    title: "Export the crowd's answers",
    run: ({ exports }) => exports.crowd(),
  }),
  command({
    id: 'crowd.reset',
    title: "Set the crowd's points to zero",
    label: 'Points to zero…',
    group,
    ...asking("Set the crowd's points to zero?", 'Export its answers first, if you want them kept.'),
    run({ crowd, bin, rehearsal }) {
      if (rehearsal.isOn) refuse("A rehearsal's points go when it ends.");
      crowd.tell({ type: 'countSince' }, (since) =>
        bin.add("The crowd's points were set to zero", () =>
          crowd.tell({ type: 'countSince', since: Number(since) }),
        ),
      );
    },
  }),
  command({
    id: 'crowd.clear',
    title: 'Send the whole crowd home',
    label: 'Send everyone home…',
    group,
    ...asking(
      'Forget everyone in the crowd, and their answers?',
      'Export the answers first, if you want them kept.',
    ),
    run(services) {
      const { crowd, bin, evening } = services;
      if (evening.showing?.startsWith('crowd')) evening.showing = null;
      bin.add('The crowd was sent home', crowd.clear());
    },
  }),
];
