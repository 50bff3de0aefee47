import { observable, runInAction } from 'mobx';
import { store } from '../link/store';
import { prefer } from './panels/preferences';

/** True on the presenter's card, which shares the console's components but has no keyboard and opens no pages. */
export const ON_CARD = location.pathname === '/host';

const KEY = 'hide-answers';
const hiddenOnCard = observable.box(ON_CARD && localStorage.getItem(KEY) !== null);

/** The card has its own setting, so an operator who hides the answers doesn't hide them from the presenter too. */
export function answersAreHidden(): boolean {
  return ON_CARD ? hiddenOnCard.get() : store.host.preferences.hideAnswers;
}

export function hideAnswers(hide: boolean): void {
  if (!ON_CARD) return prefer({ hideAnswers: hide });
  runInAction(() => hiddenOnCard.set(hide));
  if (hide) localStorage.setItem(KEY, '');
  else localStorage.removeItem(KEY);
}
