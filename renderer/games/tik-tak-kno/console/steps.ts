import { game } from '../view';

/** What the main button does, and what the host should know. */
export function step(): { next: string; help: string } {
  const { situation, question, result } = game();
  const answering = question?.choices.length
    ? 'Press the number that they choose.'
    : 'Rule their answer right or wrong.';
  return {
    ready: {
      next: 'Begin',
      help: 'Begin deals the categories. New show changes the names, the mode and the rules.',
    },
    picking: {
      next: 'Pick the lit square',
      help: 'Move the highlight and pick, or click a square. That starts the clock.',
    },
    master: { next: 'Let him pick', help: 'He picks a square, and his opponent must answer for it.' },
    asking: { next: 'The clock is running', help: answering },
    stopped: { next: 'Start the clock', help: `${answering} Or start the clock again.` },
    judged: {
      next: result ? 'Show the result' : 'Next turn',
      help: 'Go on when you are ready, or overturn the ruling.',
    },
    over: { next: 'Play again', help: 'Play again with the same players, or leave the game.' },
  }[situation];
}
