import type { CommonEvent, Emitted, GameEvent } from './events';

export interface Sound {
  title: string;
  channel: 'music' | 'effects';
  /** The sound is played once and can be long, so it is not held in memory. */
  streamed?: boolean;
}

/** A sound's name is also its file's, in `sounds/` and in the user's folder. */
const COMMON_SOUNDS = {
  theme: { title: 'Theme music', channel: 'music', streamed: true },
  fanfare: { title: "Winner's fanfare", channel: 'music', streamed: true },
  cash: { title: 'Cash', channel: 'effects' },
  prize: { title: 'Prize', channel: 'effects' },
  'big-win': { title: 'Big win', channel: 'effects' },
  'buzz-in': { title: 'Buzz-in', channel: 'effects' },
  tick: { title: 'Clock tick', channel: 'effects' },
  right: { title: 'Right answer', channel: 'effects' },
  wrong: { title: 'Wrong answer', channel: 'effects' },
  'times-up': { title: "Time's up", channel: 'effects' },
} as const satisfies Record<string, Sound>;

export interface Cue<Name extends string = string> {
  name: Name;
  /** Milliseconds to wait. */
  after?: number;
  /** The host's clip, whose own sound is heard instead. */
  clip?: string;
}

type Response<Name extends string> = Name | readonly (Name | Cue<Name>)[];

type Subscriptions<Event extends GameEvent, Name extends string> = {
  [Each in Event as Each['type']]?: Response<Name> | ((event: Each) => Response<Name>);
};

export interface Soundtrack {
  /** All that the game can play. */
  sounds: Record<string, Sound>;
  cuesFor(events: readonly Emitted[]): Cue[];
}

const COMMON_SUBSCRIPTIONS: Subscriptions<CommonEvent, string> = {
  buzz: 'buzz-in',
  'answer.right': 'right',
  'answer.wrong': 'wrong',
  'time.short': 'tick',
  'time.up': 'times-up',
  'game.won': 'fanfare',
  'sound.asked': ({ name }) => name,
};

/** Makes a game's soundtrack from its own sounds and what each event plays. Common events have theirs already. */
export function soundtrackOf<Event extends GameEvent = never>() {
  return <Own extends string = never>(
    own: Record<Own, Sound>,
    on: Subscriptions<Event | CommonEvent, NoInfer<Own> | keyof typeof COMMON_SOUNDS>,
  ): Soundtrack => {
    // The cast is safe, because each subscription is called only with the event of its name.
    const all = { ...COMMON_SUBSCRIPTIONS, ...on } as Subscriptions<GameEvent, string>;
    const cuesOf = (event: Emitted): Cue[] => {
      const subscription = all[event.type] ?? [];
      return [typeof subscription === 'function' ? subscription(event) : subscription].flat().map((each) => {
        const cue = typeof each === 'string' ? { name: each } : each;
        const after = (event.after ?? 0) + (cue.after ?? 0);
        return { name: cue.name, ...(after > 0 && { after }) };
      });
    };
    return {
      sounds: { ...COMMON_SOUNDS, ...own },
      // Several events at one moment may call for the same sound, which is heard once.
      cuesFor: (events) => [
        ...new Map(events.flatMap(cuesOf).map((cue) => [`${cue.name} ${cue.after}`, cue])).values(),
      ],
    };
  };
}

const COMMON_SOUNDTRACK = soundtrackOf()({}, {});

export function soundtrackIn(game: { soundtrack?: Soundtrack }): Soundtrack {
  return game.soundtrack ?? COMMON_SOUNDTRACK;
}
