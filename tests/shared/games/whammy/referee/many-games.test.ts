import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { newGame } from '@shared/engine/new-game';
import { whammy } from '@shared/games/whammy/game';
import { halfOn } from '@shared/games/whammy/rules/referee/holdings';
import { refereeStep } from '@shared/games/whammy/rules/referee/next-step';
import { playOut, stopAnywhere } from '@shared/games/whammy/simulation';
import type { WhammyState } from '@shared/games/whammy/state';
import { passingPool } from '@shared/kit/question-pool';
import { pick, seededRandom } from '@shared/random';
import { newShow } from '../../../../support/playthrough';
import { library, QUESTIONS } from '../../../../support/whammy-play';

/** `.ci/run` plays 10,000. */
const GAMES = Number(process.env.BIG_BOARD_GAMES ?? 2000);
/** No other amount comes near it, so the cars in a sum can be counted. */
const CAR = 100_000_000;
const BANK = 3000;

function randomOptions(random) {
  const flip = () => random(2) === 0;
  return {
    computers: [true, true, true],
    skill: pick(random, ['easy', 'fair', 'sharp']),
    questions: 1 + random(6),
    level: random(3),
    roundOneCounts: flip(),
    key: pick(random, ['carries', 'returns', 'none']),
    bankQuestion: flip(),
    doubleCountsTwo: flip(),
    cleanStart: flip(),
    addedWhammies: random(7),
    addingPasses: 1 + random(5),
    target: random(4) === 0 ? 5000 + random(20_000) : null,
    doublePlay: flip(),
    roundOneDoubles: flip(),
    bonus: pick(random, ['none', 'winner', 'tie-break']),
    giveBack: flip(),
    spinBoard: random(4) === 0,
  };
}

const holdersOf = (state) => [state.bank, ...state.players];
const moneyIn = (state) => state.bank.value + sum(state.players.map(({ score }) => score));
const spinsIn = (state) => sum(state.players.map(({ earned, passed }) => earned + passed));
const amountsIn = (text, pattern) =>
  sum((text ? [...text.matchAll(pattern)] : []).map(([, digits]) => Number(digits.replaceAll(',', ''))));

/** Keeps books of its own from what the referee announces, and says where the state differs. */
function auditor(state: WhammyState) {
  let before = {
    money: moneyIn(state),
    spins: 0,
    held: [0, 0, 0],
    round: 1,
    spinning: false,
    paid: false,
    player: 0,
  };
  return (news: string): string | undefined => {
    const won = amountsIn(news, /collects (?:[^$:]*worth )?\$([\d,]+)/g);
    const car = /key is whole/.test(news) ? CAR : 0;
    const reseeded = /wins the Big Bank/.test(news) ? BANK : 0;
    if (moneyIn(state) !== before.money + won + car + reseeded) return 'money';

    const forSpins = state.round === 3 && state.options.target === null && !state.referee.bonus;
    const used = before.spinning && !state.live.spin && before.paid && forSpins ? 1 : 0;
    const gained = amountsIn(news, /earns (\d+) spin/g) + (forSpins && /and a spin/.test(news) ? 1 : 0);
    const forfeit = /is out\./.test(news) && forSpins ? before.held[before.player]! - used : 0;
    const dropped = state.round > before.round && state.round === 3 && !forSpins ? before.spins : 0;
    if (spinsIn(state) !== before.spins + gained - used - forfeit - dropped) return 'spins';

    const onBoard = state.squares.flatMap(({ slides }) => slides.flatMap((slide) => halfOn(slide) ?? []));
    for (const [half, flag] of [
      ['top', 'keyTop'],
      ['bottom', 'keyBottom'],
    ] as const) {
      const owners =
        holdersOf(state).filter((holder) => holder[flag]).length + Number(onBoard.includes(half));
      if (owners > 1) return `${half} half`;
    }
    for (const holder of holdersOf(state))
      if (Math.floor((holder.score ?? holder.value) / CAR) !== Number(holder.keyTop && holder.keyBottom))
        return 'car';

    const turn = refereeStep(state).player ?? 0;
    before = {
      money: moneyIn(state),
      spins: spinsIn(state),
      held: state.players.map(({ earned, passed }) => earned + passed),
      round: state.round,
      spinning: state.live.spin !== null,
      paid: state.referee.play === null,
      player: turn - 1,
    };
    return undefined;
  };
}

test('thousands of games between computers all end, with money, spins, keys and the car accounted for', () => {
  const random = seededRandom(5);
  const questions = passingPool(() => QUESTIONS);
  const shipped = newShow(whammy).state;
  const previous = { ...shipped, settings: { ...shipped.settings, car: CAR, increment: 1 } };
  const seen = { cars: 0, banks: 0, eliminations: 0, passes: 0 };

  for (let game = 0; game < GAMES; game++) {
    const state = newGame(whammy, {
      mode: 'referee',
      library,
      previous,
      setup: { options: randomOptions(random) },
    });
    const audit = auditor(state);
    let spinning = false;
    const ended = playOut(state, random, questions, {
      // The light's jumps take most of the time, so one game in twenty plays them.
      spin: game % 20 === 0 ? undefined : (context) => stopAnywhere(state, context),
      afterEach() {
        // A jump of the light changes nothing that is counted.
        if (spinning && state.live.spin) return;
        spinning = state.live.spin !== null;
        const { news } = state.referee;
        const fault = audit(news);
        if (fault) throw new Error(`Game ${game} lost track of the ${fault} at: ${news}`);
        state.referee.news = '';
        seen.cars += Number(news.includes('key is whole'));
        seen.banks += Number(news.includes('wins the Big Bank'));
        seen.eliminations += Number(news.includes('is out.'));
        seen.passes += Number(news.includes(' passes '));
      },
    });
    if (!ended) throw new Error(`Game ${game} did not end: ${JSON.stringify(state.options)}`);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(GAMES / 200);
}, 300_000);
