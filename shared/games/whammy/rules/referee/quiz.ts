import { withPlacesKept } from '../../../../kit/choice-order';
import { resetClock } from '../../../../kit/clock';
import { plural } from '../../../../kit/money';
import { gistOf } from '../../../../kit/marking';
import { answersTo, idOf, type Question } from '../../../../kit/quiz';
import { at } from '../../../../lists';
import { chance, pick, type Random, shuffled } from '../../../../random';
import { refuse } from '../../../../refusal';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, playersIn, type WhammyState } from '../../state';
import { winBank } from './holdings';
import type { Asking, Reply } from './memory';
import { announce } from './step';
import { endTurn, stillIn } from './turns';

export const BUZZ_IN_SPINS = 3;
const OFFERED = 3;
export const NO_ANSWER: Reply = { text: '', right: false };
/** The percentage of level 1 questions that a computer knows, by skill. */
export const KNOWLEDGE = { easy: 35, fair: 55, sharp: 80, expert: 80 };
const HARDER_BY = 15;
export const RASHNESS = 25;

export function askingOf(state: WhammyState): Asking {
  return state.referee.asking ?? refuse('No question is being asked just now.');
}

/** The player who is answering for the Bank, if that is what the question is for. */
export function bankPlayer({ referee: { play } }: WhammyState): number | undefined {
  return play?.awaits === 'bank' ? play.player : undefined;
}

function rearm(state: WhammyState): void {
  for (const player of state.players) player.light = false;
  resetClock(state);
}

export function holdQuestion(state: WhammyState, question: Question, { random }: WhammyContext): void {
  const knowledge = KNOWLEDGE[state.options.skill] - ((question.level ?? 1) > 1 ? HARDER_BY : 0);
  const knowers = playersIn(state).filter(() => chance(random, knowledge));
  state.referee.asking = {
    question: { ...question, choices: [...question.choices] },
    phase: 'held',
    buzzer: null,
    offered: [],
    replies: playersIn(state).map(() => null),
    knowers,
    eager: playersIn(state).filter((player) => knowers.includes(player) || chance(random, RASHNESS)),
  };
  state.buzzMode = false;
  rearm(state);
}

export function drawQuestion(state: WhammyState, context: WhammyContext): void {
  const { referee, options } = state;
  const least = bankPlayer(state) === undefined ? OFFERED : 0;
  const { question, ranOut } = context.questions.draw(
    {
      bank: state.questionBank,
      suits: ({ level = options.level }) => options.level === 0 || level === options.level,
      prefers: ({ choices }) => choices.length >= least,
      except: referee.drawn,
    },
    context.random,
  );
  if (ranOut) context.note('Every question in this bank has been asked, so it starts again.');
  referee.drawn.push(idOf(question));
  holdQuestion(state, question, context);
}

/** After the bank changes, replaces a question that was drawn but not yet shown with one from the new bank. */
export function redrawHeld(state: WhammyState, context: WhammyContext): void {
  const { asking, drawn } = state.referee;
  if (asking?.phase !== 'held' || drawn.at(-1) !== idOf(asking.question)) return;
  drawn.pop();
  drawQuestion(state, context);
}

/** Returns the right answer if this computer knows it, or else one of the `guesses`. */
export function computersAnswer(
  asking: Asking,
  player: number,
  guesses: readonly string[],
  random: Random,
): Reply {
  const guess = guesses.length > 0 ? replyOf(asking, pick(random, guesses)) : NO_ANSWER;
  return asking.knowers.includes(player) ? { text: asking.question.answer, right: true } : guess;
}

/** Computers write at once. Neither they nor players who are out need a ruling. */
function startWriting(state: WhammyState, asking: Asking, random: Random): void {
  const { answer, choices } = asking.question;
  const wrong = choices.filter((choice) => choice !== answer);
  asking.phase = 'writing';
  asking.written = state.players.map(({ out }, index) => {
    if (out) return { ...NO_ANSWER };
    return state.options.computers[index]
      ? { ...computersAnswer(asking, index + 1, wrong, random) }
      : { text: '', right: null };
  });
}

export function showQuestion(state: WhammyState, context: WhammyContext): void {
  const asking = askingOf(state);
  asking.phase = 'open';
  rearm(state);
  const earnsSpins = bankPlayer(state) === undefined;
  if (earnsSpins && state.options.written) startWriting(state, asking, context.random);
  else state.buzzMode = earnsSpins;
  state.display.camera = 'board';
  context.questions.markAsked(asking.question);
  context.describe('Show the question');
  context.emit({ type: 'question.shown' });
}

export function replyOf({ question }: Asking, text: string): Reply {
  const listed = [...answersTo(question), ...question.choices];
  // Try an exact match first, since two choices can have the same gist.
  const meant = listed.find((each) => each === text) ?? listed.find((each) => gistOf(each) === gistOf(text));
  return { text: meant ?? text, right: meant !== undefined && answersTo(question).includes(meant) };
}

/** Offers three shuffled choices: the right answer, the buzzer's answer if any, and wrong answers to fill the rest. */
export function offerChoices(state: WhammyState, given: string, { random }: WhammyContext): void {
  const asking = askingOf(state);
  const { answer, choices } = asking.question;
  const wanted = [answer, ...(given === '' ? [] : [given]), ...shuffled(random, choices)];
  asking.offered =
    choices.length === 0
      ? []
      : withPlacesKept(asking.question, shuffled(random, [...new Set(wanted)].slice(0, OFFERED)));
  asking.phase = 'choices';
  state.buzzMode = false;
  resetClock(state);
}

/** If `reply` is null, the player who buzzed sits the question out. */
export function takeBuzzersReply(
  state: WhammyState,
  player: number,
  reply: Reply | null,
  context: WhammyContext,
): void {
  const asking = askingOf(state);
  asking.buzzer = player;
  asking.replies[player - 1] = reply;
  offerChoices(state, reply?.text ?? '', context);
  const said = reply?.text ? `says: ${reply.text}` : 'answers';
  announce(
    state,
    `${nameOf(state, player)} ${reply ? said : 'gives no answer, and sits this one out'}.`,
    context,
  );
}

export function takeReply(state: WhammyState, player: number, reply: Reply, context: WhammyContext): void {
  askingOf(state).replies[player - 1] = reply;
  announce(
    state,
    `${nameOf(state, player)} ${reply.stayed ? 'stays' : reply.text ? `chooses: ${reply.text}` : 'has had a turn'}.`,
    context,
  );
  context.emit({ type: 'reply.given', player });
}

export function nextToChoose(state: WhammyState): number | undefined {
  const { buzzer, replies } = askingOf(state);
  return stillIn(state).find((player) => player !== buzzer && !replies[player - 1]);
}

export function spinsWon({ buzzer, replies }: Asking, player: number): number {
  const reply = replies[player - 1];
  if (!reply?.right) return 0;
  return player === buzzer || reply.stayed ? BUZZ_IN_SPINS : 1;
}

export function revealAnswer(state: WhammyState, context: WhammyContext): void {
  const { referee } = state;
  const asking = askingOf(state);
  const winners = playersIn(state).filter((player) => spinsWon(asking, player) > 0);
  asking.phase = 'judged';
  referee.questionsDone += 1;
  for (const player of playersIn(state)) playerAt(state, player).light = winners.includes(player);
  for (const player of winners) {
    playerAt(state, player).earned += spinsWon(asking, player);
    if (player === asking.buzzer) referee.rightBuzzes[player - 1] = at(referee.rightBuzzes, player - 1) + 1;
    announce(state, `${nameOf(state, player)} earns ${plural(spinsWon(asking, player), 'spin')}.`, context);
  }
  if (winners.length === 0) announce(state, 'Nobody was right.', context);
  context.emit({ type: winners.length > 0 ? 'answer.right' : 'answer.wrong' });
}

export function judgeBankAnswer(
  state: WhammyState,
  player: number,
  reply: Reply,
  context: WhammyContext,
): void {
  const asking = askingOf(state);
  asking.phase = 'judged';
  asking.replies[player - 1] = reply;
  resetClock(state);
  context.emit({ type: reply.right ? 'answer.right' : 'answer.wrong' });
  if (reply.right) winBank(state, player, context);
  else announce(state, `${nameOf(state, player)} misses the Big Bank.`, context);
}

/** Takes the question off the screens, and ends the spin that it was for. */
export function closeQuestion(state: WhammyState): void {
  const player = bankPlayer(state);
  state.referee.asking = null;
  state.buzzMode = false;
  state.display.camera = 'scoreboard';
  rearm(state);
  if (player !== undefined) endTurn(state, player);
}
