import type { Score } from '../mixer';
import { bankDeposit, bankWin } from './bank';
import { bigWin, cash, freeze, key, pass, prize, stop } from './board';
import { diceHold, diceJail, diceRoll, diceSet, diceWild, diceWord } from './dont-go-to-jail';
import { spin1977, spin1983, spin2019 } from './eras';
import { fanfare } from './fanfare';
import { JOTTOMANIA_SCORES } from './jottomania';
import { arrowLeap, arrowTop, bonusQuestion, bonusStars, questionUp } from './question-time';
import { buzzIn, right, tick, timesUp, wrong } from './quiz';
import { spin } from './spin';
import { theme } from './theme';
import { gridLine, gridMove, gridPick, gridShuffle, masterLaugh } from './tik-tak-kno';
import { doubleWhammy, popUp, routine, whammy } from './whammy';
import { clueBoard, cluePick, clueWager, thinking } from './clue-grid';
import { surveyFound, surveyRound, surveyStrike } from './top-answers';

/**
 * To add a cue, name it in the game's `sounds.ts`, list its score here and run `npm run sounds -- NAME`.
 * Mastering sets its loudness, so a score's gains only balance its own tracks. Write it in D, major or
 * minor, like the rest: cues overlap.
 */
export const SCORES: Record<string, () => Score> = {
  spin,
  'spin-1977': spin1977,
  'spin-1983': spin1983,
  'spin-2019': spin2019,
  theme,
  fanfare,
  stop,
  cash,
  prize,
  'big-win': bigWin,
  whammy,
  'double-whammy': doubleWhammy,
  routine,
  'pop-up': popUp,
  freeze,
  'buzz-in': buzzIn,
  tick,
  right,
  wrong,
  'times-up': timesUp,
  pass,
  'bank-deposit': bankDeposit,
  'bank-win': bankWin,
  key,
  'question-up': questionUp,
  'bonus-question': bonusQuestion,
  'bonus-stars': bonusStars,
  'arrow-leap': arrowLeap,
  'arrow-top': arrowTop,
  'dice-roll': diceRoll,
  'dice-hold': diceHold,
  'dice-set': diceSet,
  'dice-wild': diceWild,
  'dice-word': diceWord,
  'dice-jail': diceJail,
  ...JOTTOMANIA_SCORES,
  'grid-move': gridMove,
  'grid-pick': gridPick,
  'grid-shuffle': gridShuffle,
  'grid-line': gridLine,
  'master-laugh': masterLaugh,
  'clue-board': clueBoard,
  'clue-pick': cluePick,
  'clue-wager': clueWager,
  thinking,
  'survey-round': surveyRound,
  'survey-found': surveyFound,
  'survey-strike': surveyStrike,
};
