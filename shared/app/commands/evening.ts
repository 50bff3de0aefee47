import { z } from 'zod';
import { LIMITS } from '../../limits';
import { asking, command, group } from './row';

const MOST_PLAYERS = 60;
const unlisted = { group, unlisted: true };

export const EVENING_COMMANDS = [
  command({ id: 'games', title: 'The game menu, and the evening', label: 'Games', group, panel: 'games' }),
  command({
    ...unlisted,
    id: 'evening.players',
    title: "Set the evening's players",
    args: z.strictObject({
      players: z.array(z.string().trim().min(1).max(LIMITS.nameLength)).max(MOST_PLAYERS),
    }),
    run: ({ results }, { players }) => results.setPlayers([...new Set(players)]),
  }),
  command({
    id: 'evening.standings',
    title: "The evening's standings on the scoreboard",
    label: 'Standings on the scoreboard',
    group,
    isOn: ({ results }) => results.showing,
    run: ({ results }) => (results.showing = !results.showing),
  }),
  command({
    ...unlisted,
    id: 'evening.export',
    title: "Export the evening's standings",
    run: ({ files }) => files.exportEvening(),
  }),
  command({
    id: 'evening.new',
    title: 'Start a new evening',
    label: 'New evening…',
    group,
    ...asking("Clear the evening's results?", 'Its players, the shows and the records are kept.'),
    run: ({ results }) => results.newEvening(),
  }),
];
