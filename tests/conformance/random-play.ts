import { range } from 'es-toolkit';
import { pick, seededRandom } from '@shared/random';
import { newShow, Playthrough } from '../support/playthrough';

const SEEDS = 4;
const MOVES = 220;

/** Mostly what the step offers, so that games get somewhere, and else anything that a host or a phone can do. */
function move(play: Playthrough, random): void {
  const { dispatcher, step, state, show } = play;
  const { contestants, table } = dispatcher;
  const seat = 1 + random(state.players.length || 1);
  const own = table.actions.filter(({ command }) => show.game.commands.some(({ id }) => id === command));
  const offered = step.choices.filter(({ aside, taken }) => !aside && !taken);
  const roll = random(24);

  if (roll < 10 && offered.length > 0) dispatcher.run(pick(random, offered).call, show.stepId);
  else if (roll < 14) play.wait(random(roll === 13 ? 20_000 : 2000));
  else if (roll < 17) {
    const { command, args } = pick(random, own);
    dispatcher.run({ id: command, args });
    dispatcher.run({ id: 'close' });
  } else if (roll < 19)
    contestants.enter(step.player ?? seat, play.host?.secret && roll === 17 ? play.host.secret : 'crane');
  else if (roll === 19) contestants.press(seat);
  else if (roll === 20) contestants.choose(seat, play.phones[seat - 1]?.choices[random(3)]?.id ?? '');
  else if (roll === 21)
    dispatcher.run({ id: 'score.set', args: { player: seat, amount: pick(random, [0, 2, 5000, -1, 1e12]) } });
  else dispatcher.run({ id: roll === 22 ? 'undo' : 'redo' });
}

/** Plays a few seeded games, and looks at each after every move. */
export function playAtRandom(
  game,
  mode: string,
  look: (play: Playthrough) => void = () => {},
  options?: object,
) {
  return range(SEEDS).map((seed) => {
    const play = new Playthrough(newShow(game, { mode, setup: { options } }), seed);
    const random = seededRandom(100 + seed);
    for (const _move of range(MOVES)) {
      move(play, random);
      look(play);
    }
    return play;
  });
}
