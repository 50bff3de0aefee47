import { plural } from '../../../../kit/money';
import { at } from '../../../../lists';
import { nameOf, type BonusGame, type WhammyState } from '../../state';
import { isLastRound, questionsLeft, questionsOf, roundAfter } from '../rounds';
import { isBonusOver, nextFinalist, stageStep, startBonusGame } from './bonus-game';
import { questionStep } from './question-steps';
import { drawQuestion } from './quiz';
import { bonusIsDue, declareWinners, leaders, startBonus } from './result';
import { enterRound } from './rounds';
import { decisionStep } from './slide-steps';
import { announce, type RefereeChoice, type RefereeStep } from './step';
import { turnStep } from './turn-steps';
import { playerInControl, stillIn } from './turns';

function hostsStep(
  kind: RefereeStep['kind'],
  headline: string,
  help: string,
  label: string,
  take: RefereeChoice['take'],
): RefereeStep {
  return { kind, player: null, headline, help, choices: [{ name: 'next', label, take }] };
}

function describeRound({ options }: WhammyState, number: number): string {
  const round = at(options.rounds, number - 1);
  const questions = plural(questionsOf(round, options), 'question');
  return {
    turns: `In round ${number} they take turns to spin or freeze.`,
    questions: `In round ${number} the players earn spins, ${options.spinBoard ? 'on the spin board' : `from ${questions}`}.`,
    spins:
      options.target === null
        ? `In round ${number} they play their spins. The one with least money starts.`
        : `Round ${number} is a race.`,
    both: `Round ${number} has ${questions}, and then the board.`,
  }[round.kind];
}

function nextRoundStep(state: WhammyState): RefereeStep {
  const round = roundAfter(state.round, state.options);
  const help = describeRound(state, round);
  return hostsStep('next-round', `Round ${state.round} is over`, help, `Start round ${round}`, (context) => {
    enterRound(state, round);
    state.display.camera = 'scoreboard';
    if (questionsLeft(state) > 0) drawQuestion(state, context);
    announce(state, `Round ${round} begins.`, context);
    context.emit({ type: 'round.started', round });
  });
}

function bonusGameStep(
  state: WhammyState,
  headline: string,
  finalists: number[],
  player: number,
): RefereeStep {
  const help = `${nameOf(state, player)} plays alone from nothing, and keeps the main game's money whatever happens.`;
  return hostsStep('next-round', headline, help, 'Start the bonus game', (context) =>
    startBonusGame(state, finalists, player, context),
  );
}

function afterBonusSpins(state: WhammyState, game: BonusGame): RefereeStep {
  if (!isBonusOver(state)) return stageStep(state, game);
  const headline = `${nameOf(state, game.player)}'s bonus game is over`;
  const next = nextFinalist(game);
  if (next !== undefined) return bonusGameStep(state, headline, [...game.finalists], next);
  return hostsStep(
    'end',
    headline,
    "What it won is added to the main game's money.",
    'Announce the result',
    (context) => declareWinners(state, context),
  );
}

function closingStep(state: WhammyState): RefereeStep {
  if (!bonusIsDue(state))
    return hostsStep(
      'end',
      'The last spin has been played',
      'The most money wins.',
      'Announce the result',
      (context) => declareWinners(state, context),
    );
  const headline = `Round ${state.round} is over`;
  if (state.options.bonus === 'game')
    return bonusGameStep(state, headline, leaders(state), at(leaders(state), 0));
  const name = state.options.bonus === 'winner' ? 'bonus round' : 'tie-break';
  return hostsStep('next-round', headline, `There is a ${name} to play.`, `Start the ${name}`, (context) =>
    startBonus(state, context),
  );
}

export type AwaitedStep = Pick<RefereeStep, 'kind' | 'player'>;

const isOver = ({ winners, referee }: WhammyState): boolean => winners.length > 0 || referee.nobodyWon;

/** Whose turn it is, unless a question or a slide is waiting. */
function playerToSpin(state: WhammyState): number | undefined {
  const { asking, play } = state.referee;
  return isOver(state) || asking || play ? undefined : (state.live.spin?.player ?? playerInControl(state));
}

/** The awaited step's kind and player. It is cheaper than `refereeStep`, because it skips building a turn's choices. */
export function awaitedStep(state: WhammyState): AwaitedStep {
  const player = playerToSpin(state);
  return player === undefined ? refereeStep(state) : { kind: 'turn', player };
}

export function refereeStep(state: WhammyState): RefereeStep {
  const { asking, play } = state.referee;
  if (isOver(state))
    return {
      kind: 'over',
      player: null,
      headline: 'The game is over',
      help: 'New show starts another.',
      choices: [],
    };
  if (asking) return questionStep(state, asking);
  if (play) return decisionStep(state, play);

  const player = playerToSpin(state);
  if (player !== undefined) return turnStep(state, player);
  if (state.bonusGame) return afterBonusSpins(state, state.bonusGame);
  if (stillIn(state).length === 0) return closingStep(state);
  if (questionsLeft(state) > 0) {
    return hostsStep(
      'go-on',
      `Round ${state.round}: questions`,
      'Right answers earn spins.',
      'Draw a question',
      (context) => {
        drawQuestion(state, context);
        context.describe('Draw a question');
      },
    );
  }
  return isLastRound(state) ? closingStep(state) : nextRoundStep(state);
}
