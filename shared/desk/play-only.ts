import { type Call, isSameCall } from '../call';
import { parseKey } from '../input/chords';
import type { Role } from '../protocol/roles';
import { DONE, invalid, type Outcome, refused } from '../refusal';
import type { Dispatcher } from './dispatcher';
import { meaningOf } from './key-meaning';

// OSC carries no password, and the presenter has one job, so both reach only what plays the game: no setting, file, page or prompt.

type Aimed = Call & { step?: number; byHand?: boolean };

const OF_THE_APP = new Set([
  'go',
  'go.back',
  'undo',
  'redo',
  'holding',
  'order.next',
  'order.previous',
  'draw.again',
  'sound.theme',
  'clip.replay',
  'clip.pause',
  'buzzer.press',
  'evening.standings',

  'crowd.leaders',
  'crowd.teams',
]);

function runToPlay(dispatcher: Dispatcher, { step, byHand, ...call }: Aimed): Outcome {
  dispatcher.skipStartPage();
  dispatcher.isPlayOnly = true;
  try {
    return dispatcher.run(call, step, byHand);
  } finally {
    dispatcher.isPlayOnly = false;
  }
}

/** A call from one of the crew's pages. */
export function playAs(role: Role, dispatcher: Dispatcher, call: Aimed): Outcome {
  const command = dispatcher.table.byId(call.id);
  if (!command) return invalid(`There is no command called "${call.id}".`);
  const isOffered = dispatcher.step.choices.some((choice) =>
    isSameCall(choice.call, { id: call.id, args: call.args ?? {} }),
  );
  const plays =
    role === 'presenter' && (isOffered || dispatcher.playsGame(command) || OF_THE_APP.has(call.id));
  const needsTyping = command.hasPrompt && Object.keys(call.args ?? {}).length === 0;
  return (plays || command.roles?.some((each) => each === role)) && !needsTyping
    ? runToPlay(dispatcher, call)
    : refused(`The ${role}'s link can't do this: ${command.title}.`);
}

function play(dispatcher: Dispatcher, call: Call): Outcome {
  const command = dispatcher.table.byId(call.id);
  if (!command) return invalid(`There is no command called "${call.id}".`);
  if (!dispatcher.playsGame(command) && !OF_THE_APP.has(call.id))
    return refused(`OSC only plays the game, so it can't do this: ${command.title}.`);
  if (command.hasPrompt && Object.keys(call.args ?? {}).length === 0)
    return refused(`${command.title} needs typing, which OSC can't do.`);
  return runToPlay(dispatcher, call);
}

/** It goes straight to its command, so it never types into a prompt or confirms one. */
function playKey(dispatcher: Dispatcher, key: unknown): Outcome {
  const press = typeof key === 'string' ? parseKey(key) : undefined;
  const call = press && meaningOf(press, dispatcher.show, dispatcher.table, dispatcher.lead);
  return call
    ? play(dispatcher, call)
    : invalid('That is not a key of this game. Send one as text, like Ctrl+M, F5 or Space.');
}

/** The number is the player, or whatever else tells a command's buttons apart. */
function playCommand(dispatcher: Dispatcher, id: string, value: unknown): Outcome {
  // Many buttons send 1 as they go down, and 0 as they come up.
  if (value === 0 || value === false) return DONE;
  const own = dispatcher.table.byId(id)?.actions[0]?.args ?? {};
  const name =
    id === 'buzzer.press' ? 'seat' : Object.keys(own).find((each) => typeof own[each] === 'number');
  const number = typeof value === 'string' || typeof value === 'bigint' ? Number(value) : value;
  return play(dispatcher, { id, args: name === undefined || value === undefined ? {} : { [name]: number } });
}

export function playOsc(dispatcher: Dispatcher, address: string, value: unknown): Outcome {
  if (address === '/bigboard/key')
    return playKey(dispatcher, typeof value === 'number' ? String(value) : value);
  const [, id] = /^\/bigboard\/command\/([\w.-]+)$/.exec(address) ?? [];
  return id
    ? playCommand(dispatcher, id, value)
    : invalid('An address is /bigboard/key or /bigboard/command/ID.');
}
