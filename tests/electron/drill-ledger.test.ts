import { expect, test } from 'vitest';
import { Ledger } from '../../scripts/crash-drill/ledger';

/** A score of 1 was saved, and then one of 2 was accepted under an alarm. */
function faultsWith(score: number | undefined) {
  const ledger = new Ledger();
  ledger.accepted(null, 'score', 1);
  ledger.saved();
  ledger.sending(null, 'score', 2);
  ledger.accepted(null, 'score', 2);
  ledger.restart();
  return ledger.check(null, new Map([['score', score]]));
}

test("the drill's ledger takes the last saved value or a later one, and no other", () => {
  expect([1, 2, 0, undefined].map(faultsWith)).toEqual([
    [],
    [],
    ['score: 0, not 1 or 2.'],
    ['score: undefined, not 1 or 2.'],
  ]);
});
