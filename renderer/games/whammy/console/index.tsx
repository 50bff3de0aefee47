import type { WhammyGame } from '@shared/games/whammy/game';
import type { Options } from '@shared/games/whammy/rules/referee/options';
import { lazy } from 'react';
import type { GameConsole } from '../../../console/game-console';
import { whammy, whammyHost } from '../view';
import { ADDITIONS, Controls } from './Controls';
import { Live } from './Live';
import { RoundChoice } from './RoundChoice';
import { ComputerField } from './rules/ComputerField';
import { RuleFields } from './rules/RuleFields';
import { SlideEditor } from './SlideEditor';
import { TournamentBoard } from './TournamentBoard';

export const CONSOLE: GameConsole<WhammyGame, Options> = {
  ...ADDITIONS,
  Live,
  Controls,
  rules: { Fields: RuleFields, SeatFields: ComputerField },
  advice: () => (whammy().mode === 'manual' ? whammyHost().advice : ''),
  editors: {
    board: lazy(() => import('./editor/BoardEditor')),
    settings: lazy(() => import('./editor/DefaultsEditor')),
  },
  PreviewOptions: RoundChoice,
  picturesNote: "A picture in your pictures folder that is named after a prize shows on that prize's slide.",
  panels: {
    'slide-editor': { title: 'Edit the current slide', Body: SlideEditor },
    tournament: { title: 'Tournament board', Body: TournamentBoard },
  },
};
