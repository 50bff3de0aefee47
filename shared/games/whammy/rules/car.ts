import { plural } from '../../../kit/money';

export interface Keys {
  keyTop: boolean;
  keyBottom: boolean;
}

export function hasCar({ keyTop, keyBottom }: Keys): boolean {
  return keyTop && keyBottom;
}

export function describeHoldings(holdings: Keys & { prizes: readonly unknown[] }): string[] {
  const { prizes, keyTop, keyBottom } = holdings;
  const keys = hasCar(holdings) ? ['whole key'] : [keyTop && 'top key', keyBottom && 'bottom key'];
  return [prizes.length > 0 && plural(prizes.length, 'prize'), ...keys].filter((part) => part !== false);
}
