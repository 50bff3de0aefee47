import { SHOWS, type ShowId } from '../rules/shows';
import { BANK_COMMANDS } from './bank';
import { DISPLAY_COMMANDS } from './display';
import { PODIUM_COMMANDS, QUESTION_COMMANDS } from './podiums';
import { REFEREE_COMMANDS } from './referee';
import { roundCommands } from './rounds';
import { asOverride } from './row';
import { SCORE_COMMANDS } from './scores';
import { SLIDE_COMMANDS } from './slides';
import { pointerCommands, SPIN_COMMANDS } from './spin';
import { SPIN_COUNT_COMMANDS } from './spins';
import { TOURNAMENT_COMMANDS } from './tournament';

/** If two commands that both apply share a key, the earlier wins: Ctrl+W forces a stop rather than showing a list. */
export const commandsFor = (show: ShowId) => [
  ...REFEREE_COMMANDS,
  ...SPIN_COMMANDS,
  ...[
    ...pointerCommands(SHOWS[show].ring),
    ...roundCommands(show),
    ...SLIDE_COMMANDS,
    ...SCORE_COMMANDS,
    ...SPIN_COUNT_COMMANDS,
    ...PODIUM_COMMANDS,
    ...QUESTION_COMMANDS,
    ...BANK_COMMANDS,
    ...DISPLAY_COMMANDS,
    ...TOURNAMENT_COMMANDS,
  ].map(asOverride),
];
