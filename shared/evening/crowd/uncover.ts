import type { Step } from '../../kit/step';
import type { EveningPort } from '../../desk/services';

/** Gives what to call after each change, so that the crowd's code or table never hides a new question. */
export function uncoverQuestions(evening: Pick<EveningPort, 'showing'>): (step: Step) => void {
  let last: string | undefined;
  return ({ onAir }) => {
    if (onAir && onAir.text !== last && evening.showing?.startsWith('crowd')) evening.showing = null;
    last = onAir?.text;
  };
}
