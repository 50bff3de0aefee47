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
  /** Its winners have no seats, so the list is empty. */
  | { type: 'quiz.ended'; players: [] };
