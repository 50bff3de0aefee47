import { plural } from '../../../kit/money';

export interface Keys {
  keyTop: boolean;
  keyBottom: boolean;
  /** True if zeroing the score took the car's value, although the player still holds both halves. */
  carLost?: boolean;
}

export function hasCar({ keyTop, keyBottom }: Keys): boolean {
  return keyTop && keyBottom;
}

/** Whether the car is among the holder's prizes. */
export function listsCar(holder: Keys): boolean {
  return hasCar(holder) && !holder.carLost;
}

export function describeHoldings(holdings: Keys & { prizes: readonly unknown[] }): string[] {
  const { prizes, keyTop, keyBottom } = holdings;
  const keys = hasCar(holdings) ? ['whole key'] : [keyTop && 'top key', keyBottom && 'bottom key'];
  return [prizes.length > 0 && plural(prizes.length, 'prize'), ...keys].filter((part) => part !== false);
}
