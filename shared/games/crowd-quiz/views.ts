import type { QuizState } from './state';

export function audienceView({ phase, drawn, total, card }: QuizState) {
  return {
    phase,
    number: drawn.length,
    total,
    question: card && {
      text: card.text,
      choices: [...card.choices],
      answer: phase === 'judged' ? card.answer : null,
    },
  };
}
