import type { LogEntry } from '../engine/history';
import type { Action } from '../input/actions';
import type { BuzzRank } from '../input/buzzers';
import type { Conflict } from '../input/keymap';
import type { PromptView } from '../input/prompt';
import type { SearchView } from '../input/search';
import type { Choice, Step } from '../kit/step';

export interface Notice {
  /** Changes with every notice, so that a repeated refusal is shown again. */
  serial: number;
  kind: 'refusal' | 'note';
  text: string;
}

/** `actions` lists the actions whose keys take this choice. */
export type ChoiceView = Choice & { actions: string[]; asksToType: boolean };

/** The step, as the console and the presenter's card draw it. */
export interface StepView extends Pick<
  Step,
  'kind' | 'player' | 'headline' | 'help' | 'news' | 'question' | 'columns'
> {
  id: number;
  /** The audience can see the question. */
  isOnAir: boolean;
  choices: ChoiceView[];
}

export interface ContestantsView {
  seats: { name: string; inputs: string[]; presses: number }[];
  ranks: BuzzRank[];
  /** The seat that the next key or gamepad button will be given to. */
  learning: number | null;
}

export interface DispatcherView {
  actions: readonly Action[];
  toggles: Record<string, boolean>;
  situation: string;
  step: StepView;
  contestants: ContestantsView;
  prompt: PromptView | null;
  search: SearchView | null;
  panel: string | null;
  notice: Notice | null;
  toPresenter: string;
  conflicts: Conflict[];
  rebound: string[];
  undoLabel: string | null;
  redoLabel: string | null;
  /** Newest first, like the log. */
  recent: LogEntry[];
  /** One page, sent only while the log is open. */
  log: { entries: LogEntry[]; page: number; pages: number } | null;
}
