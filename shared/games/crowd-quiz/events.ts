export type QuizEvent =
  | {
      type:
        | 'round.announced'
        | 'round.closed'
        | 'question.shown'
        | 'answer.revealed'
        | 'joker.played'
        | 'table.shown';
    }
  /** The quiz's winners have no seats, so `players` is always empty. */
  | { type: 'quiz.ended'; players: [] };
