import { commandsOf } from '../../../engine/command';
import type { RuleContext } from '../../../engine/context';
import type { GameEvent } from '../../../engine/events';
import type { QuizState } from '../state';

export const command = commandsOf<QuizState, RuleContext<GameEvent>>();
