import { lazy } from 'react';
import type { GameConsole } from '../../../console/game-console';
import { whammyHost } from '../view';
import { Card } from './Card';
import { Controls } from './Controls';
import { FileChooser, RoundChoice } from './FileChooser';
import { Live } from './Live';
import { NewShow } from './NewShow';
import { SlideEditor } from './SlideEditor';
import { TournamentBoard } from './TournamentBoard';

export const WHAMMY_CONSOLE: GameConsole = {
  Live,
  Controls,
  Card,
  advice: () => whammyHost().advice,
  editors: {
    board: lazy(() => import('./editor/BoardEditor')),
    settings: lazy(() => import('./editor/DefaultsEditor')),
  },
  PreviewOptions: RoundChoice,
  panels: {
    'new-show': { title: 'New show', Body: NewShow },
    files: { title: 'Boards, prizes and questions', Body: FileChooser },
    'slide-editor': { title: 'Edit the current slide', Body: SlideEditor },
    tournament: { title: 'Tournament board', Body: TournamentBoard },
  },
};
