import { commandsOf, type Condition } from '../../../engine/command';
import type { GridContext } from '../events';
import type { GridState, Phase } from '../state';

export const command = commandsOf<GridState, GridContext>();

export function during(label: string, situations: Phase[], otherwise: string): Condition {
  return { label, situations, otherwise };
}
