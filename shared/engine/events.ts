/** Something that has happened, by name. The audience's screens get every one, so none holds a secret. */
export interface GameEvent {
  type: string;
}

/** The events that any game may emit. */
export type CommonEvent =
  | { type: 'round.started'; round: number }
  | { type: 'buzz'; player: number }
  | { type: 'answer.right' | 'answer.wrong' }
  /** One of a clock's last seconds has gone. */
  | { type: 'time.short' }
  | { type: 'time.up' }
  | { type: 'game.won'; players: number[] }
  /** The host has asked for a sound by its name. */
  | { type: 'sound.asked'; name: string }
  | { type: 'item.started'; title: string }
  | { type: 'camera.cut'; camera: string };

/** `after` holds an event back from the audience for so many milliseconds. */
export type Emitted<Event extends GameEvent = GameEvent> = Event & {
  after?: number;
  /** The slot of the host's clip that plays in place of the event's animation. */
  clip?: string;
};
