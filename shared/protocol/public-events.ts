/** The events that are sent to outside programs, each with its label on the console. */
export const PUBLIC_EVENTS = {
  'game.started': 'A game starts',
  'round.started': 'A round starts',
  'spin.started': 'A spin starts',
  'spin.stopped': 'A spin stops',
  whammy: 'A whammy strikes',
  'question.shown': 'A question is shown',
  buzz: 'A player buzzes',
  'answer.right': 'An answer is right',
  'answer.wrong': 'An answer is wrong',
  'time.up': 'Time is up',
  'score.changed': 'A score changes',
  'game.won': 'The game is won',
  'item.started': 'An item of the running order starts',
  'camera.cut': 'A camera key is pressed',
  'holding.started': 'The holding screen goes up',
  'holding.ended': 'The holding screen is lifted',
  undo: 'The host undoes something',
  redo: 'The host redoes something',
};

export type PublicEventType = keyof typeof PUBLIC_EVENTS;

/** An event as outside listeners get it. It holds only what the audience has seen. */
export interface PublicEvent {
  type: PublicEventType;
  game?: string;
  title?: string;
  round?: number;
  square?: number;
  player?: number;
  players?: number[];
  /** The name of the player, or the names of the players. */
  name?: string;
  score?: number;
  camera?: string;
  /** True if an undo or a redo caused the event. */
  restored?: true;
}

/** What an automation can put into its text, each with a sample. */
export const PLACEHOLDERS = {
  type: 'whammy',
  name: 'Player 1',
  player: 1,
  score: 1000,
  square: 1,
  round: 1,
  title: 'Test',
  game: 'whammy',
  camera: 'board',
} satisfies Omit<PublicEvent, 'players'>;
