import { locale, USUAL_LOCALE } from '../../../kit/locale';
import { isMoney, parseAmount, formatMoney } from '../../../kit/money';
import { at } from '../../../lists';
import { say } from '../words';
import { type CashExtra, type BoardSlide, readCaption, prizeName, spinsOf } from './slides';

const EXTRAS = { 'plus-spin': 'plusSpin', 'or-spin': 'orSpin', 'or-lose-whammy': 'orLoseWhammy' } as const;

export function extraInWords(extra: CashExtra): string {
  return say(EXTRAS[extra]);
}

/** Until the host chooses a currency, a caption in another keeps its own spelling, if it gives the slide's value. */
export function amountOn({ caption, value }: BoardSlide): string {
  const written = at(caption.split(/[+/]/), 0).trim();
  return locale().currency === USUAL_LOCALE.currency &&
    !written.startsWith('$') &&
    isMoney(written) &&
    parseAmount(written) === value
    ? written
    : formatMoney(value);
}

/** What is printed on a slide, in the audience's language. */
export function slideInWords(slide: BoardSlide): string {
  const meaning = readCaption(slide.caption);
  switch (meaning.kind) {
    case 'cash':
      return meaning.extra ? `${amountOn(slide)} ${extraInWords(meaning.extra)}` : amountOn(slide);
    case 'move':
      if (meaning.move !== 'steps') return say(meaning.move === 'either' ? 'moveOne' : 'bigBucks');
      return say(meaning.steps < 0 ? 'goBack' : 'advance', { count: Math.abs(meaning.steps) });
    case 'key':
      return say(meaning.half === 'top' ? 'topKey' : 'bottomKey');
    case 'whammy':
      return say('whammy');
    case 'double-whammy':
      return say('doubleWhammy');
    case 'prize':
      return slide.prize ? prizeName(slide.prize) : say('prize');
    case 'pick-a-prize':
      return say('pickAPrize');
    case 'big-bank':
      return say('bigBank');
    case 'spins':
      return say('spins', { count: spinsOf(slide) ?? 0 });
    case 'custom':
      return slide.caption;
  }
}
