import type { SurveyEvent } from '@shared/games/top-answers/events';
import type { TopAnswersGame } from '@shared/games/top-answers/game';
import { linkTo } from '../../link/game-link';
import { animationsOf } from '../../stage/animations';

export const { audience: game, host, run } = linkTo<TopAnswersGame>();

export const { useEvent } = animationsOf<SurveyEvent>('top-answers')({ 'answer.missed': 1400 });
