import type { WhammyState } from '../../state';
import { decisionStep } from './slide-steps';
import { turnStep } from './turn-steps';
import { isLastQuestion, questionStep } from './question-steps';
import { drawQuestion } from './quiz';
import { bonusIsDue, declareWinners, enterRound, roundAfter, startBonus } from './rounds';
import { announce, type RefereeChoice, type RefereeStep } from './step';
import { playerInControl } from './turns';

function hostsStep(
  kind: RefereeStep['kind'],
  headline: string,
  help: string,
  label: string,
  take: RefereeChoice['take'],
): RefereeStep {
  return { kind, player: null, headline, help, choices: [{ name: 'next', label, take }] };
}

function nextRoundStep(state: WhammyState): RefereeStep {
  const round = roundAfter(state);
  const { spinBoard, questions, target } = state.options;
  const help = {
    1: '',
    2: `In round 2 the players earn spins, ${spinBoard ? 'on the spin board' : `from ${questions} questions`}.`,
    3:
      target === null
        ? 'In round 3 they play their spins. The one with least money starts.'
        : 'Round 3 is a race.',
  }[round];
  return hostsStep('next-round', `Round ${state.round} is over`, help, `Start round ${round}`, (context) => {
    enterRound(state, round);
    state.display.camera = 'scoreboard';
    if (round === 2 && !spinBoard) drawQuestion(state, context);
    announce(state, `Round ${round} begins.`, context);
    context.emit({ type: 'round.started', round });
  });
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
  const name = state.options.bonus === 'winner' ? 'bonus round' : 'tie-break';
  return hostsStep(
    'next-round',
    'Round 3 is over',
    `There is a ${name} to play.`,
    `Start the ${name}`,
    (context) => startBonus(state, context),
  );
}

export function refereeStep(state: WhammyState): RefereeStep {
  const { asking, play, nobodyWon } = state.referee;
  if (state.winners.length > 0 || nobodyWon)
    return {
      kind: 'over',
      player: null,
      headline: 'The game is over',
      help: 'New show starts another.',
      choices: [],
    };
  if (asking) return questionStep(state, asking);
  if (play) return decisionStep(state, play);

  const player = state.live.spin?.player ?? playerInControl(state);
  if (player !== undefined) return turnStep(state, player);
  if (state.round === 2 && !state.options.spinBoard && !isLastQuestion(state)) {
    return hostsStep(
      'go-on',
      'Round 2: questions',
      'Right answers earn spins for round 3.',
      'Draw a question',
      (context) => {
        drawQuestion(state, context);
        context.describe('Draw a question');
      },
    );
  }
  return state.round === 3 ? closingStep(state) : nextRoundStep(state);
}
