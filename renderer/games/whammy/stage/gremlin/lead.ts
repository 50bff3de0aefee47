import { villainOf } from '@shared/games/whammy/rules/shows';
import { whammy } from '../../view';
import { DEVIL_COAT, VIOLET_COAT, type Coat } from './palette';

/** The colouring of the running show's villain. */
export function leadCoat(): Coat {
  return villainOf(whammy()) === 'devil' ? DEVIL_COAT : VIOLET_COAT;
}
