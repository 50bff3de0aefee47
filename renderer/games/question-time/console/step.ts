import { formatNumber } from '@shared/kit/money';
import { quiz, quizHost, verdictCost, verdictWord } from '../view';

interface Step {
  headline: string;
  help: string;
  /** What the main button does. Null while the clock runs. */
  next: string | null;
}

const AFTER_VERDICT = { asking: 'Next question', between: 'Show the code', over: 'Show the result' };

export function currentStep(): Step {
  const { phase, round, number, bonus, clock, verdict, won, players } = quiz();
  const [{ name, score }] = players;
  if (clock) {
    const isStopped = clock.endsAt === null;
    return {
      headline: `Round ${round}, question ${number}${bonus ? ': BONUS' : ''}`,
      help: isStopped
        ? `The clock is stopped. Start it again, or give ${name}'s answer.`
        : `Give ${name}'s answer before the time runs out.`,
      next: isStopped ? 'Start the clock' : null,
    };
  }
  if (verdict)
    return {
      headline: `${verdictWord(verdict)} ${verdictCost(verdict)}`,
      help: quizHost().goesOnByItself
        ? 'The show goes on by itself in a moment.'
        : 'The verdict stays up until you go on.',
      next: AFTER_VERDICT[quizHost().afterVerdict],
    };
  if (phase === 'between')
    return {
      headline: 'Round 2 is open',
      help: `Let ${name} note the code, and then begin.`,
      next: 'Begin round 2',
    };
  if (phase === 'over')
    return {
      headline: `${won ? 'A win' : 'Game over'}, with ${formatNumber(score)}`,
      help: 'Play again, or start a new show for another contestant.',
      next: 'Play again',
    };
  return {
    headline: `Ready for round ${round}`,
    help: `The clock starts with ${name}'s first question.${round === 1 ? ' The code skips to round 2.' : ''}`,
    next: `Begin round ${round}`,
  };
}
