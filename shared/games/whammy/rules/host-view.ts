import { SHIPPED_QUESTIONS } from '../../../formats/questions';
import { mean } from '../../../lists';
import { adviceFor } from './advice';
import { writeSlot } from '../files/tournament';
import { oddsInPlay, type Odds } from './odds';
import { isComputers } from './referee/flow';
import { stepOf } from './referee/next-step';
import { DEFAULT_OPTIONS, type Options } from './referee/options';
import { isUnplayed } from './referee/rounds';
import { refereeHostView, type RefereeHostView } from './referee/views';
import { describeSlide, litSlide } from './board';
import type { Settings, Slot } from './schemas';
import { nameOf, type Round, type WhammyState } from '../state';

export interface WhammyHostView {
  settings: Settings;
  options: Options;
  standardOptions: Options;
  referee: RefereeHostView | null;
  odds: Odds;
  /** The mean of each round's prize file. */
  meanPrize: Record<1 | 3, number>;
  files: { boards: Record<Round, string>; prizes: Record<1 | 3, string>; questions: string };
  /** The lit slide in words. */
  lit: string;
  advice: string;
  unplayed: boolean;
  addedWhammies: number;
  unbankedLoss: { name: string; score: number } | null;
  /** `text` is a slot as it is typed. */
  tournament: { slot: Slot; text: string }[];
}

const meanValue = (prizes: { value: number }[]): number => Math.round(mean(prizes.map(({ value }) => value)));

export function hostView(state: WhammyState): WhammyHostView {
  const { boards, prizeFiles } = state;
  const loss = state.losses.at(-1);
  const step = state.mode === 'referee' ? stepOf(state) : undefined;
  return {
    settings: state.settings,
    options: state.options,
    standardOptions: DEFAULT_OPTIONS,
    referee: step ? refereeHostView(state, step, isComputers(state, step)) : null,
    meanPrize: { 1: meanValue(prizeFiles[1].items), 3: meanValue(prizeFiles[3].items) },
    odds: oddsInPlay(state.squares),
    files: {
      boards: { 1: boards[1].name, 2: boards[2].name, 3: boards[3].name },
      prizes: { 1: prizeFiles[1].name, 3: prizeFiles[3].name },
      questions: state.questionBank?.name ?? SHIPPED_QUESTIONS,
    },
    lit: describeSlide(litSlide(state)),
    advice: adviceFor(state),
    unplayed: isUnplayed(state),
    addedWhammies: state.replaced.length,
    unbankedLoss: loss && !loss.banked ? { name: nameOf(state, loss.player), score: loss.score } : null,
    tournament: state.tournament.map((slot) => ({ slot, text: writeSlot(slot) })),
  };
}
