import { commandsOf, type Condition } from '../../../engine/command';
import type { SurveyContext } from '../events';
import type { Phase, SurveyState } from '../state';

export const command = commandsOf<SurveyState, SurveyContext>();

export function during(label: string, situations: Phase[], otherwise: string): Condition {
  return { label, situations, otherwise };
}
