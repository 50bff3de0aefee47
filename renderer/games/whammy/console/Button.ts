import type { WhammyGame } from '@shared/games/whammy/game';
import { ActionButton } from '../../../console/ActionButton';

export const Button = ActionButton<WhammyGame>;
