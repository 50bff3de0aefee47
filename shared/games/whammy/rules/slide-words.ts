import { locale, USUAL_LOCALE } from '../../../kit/locale';
import { formatMoney, isMoney, parseAmount } from '../../../kit/money';
import { at } from '../../../lists';
import { say } from '../words';
import { prizeName, readCaption, spinsOf, type BoardSlide, type CashExtra } from './slides';

const MOVES = {
  either: 'moveOne',
  'big-bucks': 'bigBucks',
  across: 'across',
  corner: 'pickACorner',
} as const;
const ON_SCORE = { 'add-a-one': 'addAOne', double: 'doubleMoney', 'take-the-lead': 'takeTheLead' } as const;
const EXTRAS = { 'plus-spin': 'plusSpin', 'or-spin': 'orSpin', 'or-lose-whammy': 'orLoseWhammy' } as const;

export function extraInWords(extra: CashExtra, villain = 'whammy'): string {
  return say(villain === 'devil' && extra === 'or-lose-whammy' ? 'orLoseDevil' : EXTRAS[extra]);
}

export function effectInWords(kind: keyof typeof ON_SCORE): string {
  return say(ON_SCORE[kind]);
}

/**
 * A slide's amount as text.
 * Until the host chooses a currency, a caption in another currency is kept if it matches the value.
 */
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
      if (meaning.move !== 'steps') return say(MOVES[meaning.move]);
      return say(meaning.steps < 0 ? 'goBack' : 'advance', { count: Math.abs(meaning.steps) });
    case 'key':
      return say(meaning.half === 'top' ? 'topKey' : 'bottomKey');
    case 'whammy':
      return say(meaning.isDevil ? 'devil' : 'whammy');
    case 'add-a-one':
    case 'double':
    case 'take-the-lead':
      return meaning.extra
        ? `${effectInWords(meaning.kind)} ${extraInWords(meaning.extra)}`
        : effectInWords(meaning.kind);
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
