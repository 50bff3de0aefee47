import { produce } from 'immer';
import { isRespelling } from '../kit/names';
import { isStandIn, unnamed, unnamedSeatOf } from '../kit/seats';
import { at } from '../lists';
import type { Game, GameState } from './game';
import { seatsIn } from './seats';

/** What a show needs to know of the evening's participants. */
export interface Directory {
  /** As the audience reads it. Undefined for an id that is not known. */
  nameOf(person: string): string | undefined;
  /** False for an unknown participant, or one whom the host has removed. */
  canSit(person: string): boolean;
  /** Who the host means by a name, other than those who are `seated` already. Undefined for a stranger. */
  find(name: string, seated: readonly string[]): string | undefined;
  /** Like `find`, but an unknown name becomes a new participant. */
  findOrAdd(name: string, seated: readonly string[]): string;
}

/** The same state, with each seat showing its participant's present name. */
export function withNames(state: GameState, people: Directory): GameState {
  const names = state.players.map(({ person, name }) => (person && people.nameOf(person)) || name);
  if (names.every((name, index) => name === state.players[index]?.name)) return state;
  return produce(state, ({ players }) =>
    players.forEach((player, index) => (player.name = at(names, index))),
  );
}

const resultOf = (game: Game, state: GameState): string | undefined =>
  game
    .outcome(state)
    ?.placings.map(({ place, score }) => `${place} ${score}`)
    .join();

/**
 * Works out who is meant by each name that a rule has just put in a seat. This is the only time that a seat's name
 * is looked up. `before` is missing for a new game.
 */
export function withPeople(
  game: Game,
  before: GameState | undefined,
  state: GameState,
  people: Directory,
): GameState {
  const seats = seatsIn(game, state, game.step(state));
  const [result, resultBefore] = [resultOf(game, state), before && resultOf(game, before)];
  const isNew = state.players.map(({ person, name }, index) => {
    const isHuman = seats[index]?.human === true;
    if (!before) return !person || !isHuman;
    // A person can take over from a computer until the game is over.
    return name !== before.players[index]?.name || (!person && isHuman && result === undefined);
  });
  const seated = state.players.flatMap(({ person }, index) => (isNew[index] ? [] : (person ?? [])));
  const personIn = (seat: number, name: string): string | null => {
    if (!seats[seat]?.human) return null;
    return isStandIn(name) || name.trim() === '' ? unnamed(seat + 1) : people.findOrAdd(name, seated);
  };

  const identified = produce(state, ({ players }) => {
    for (const [seat, player] of players.entries()) {
      if (isNew[seat]) {
        const played = player.playedBy ?? player.person;
        player.person = personIn(seat, player.name);
        if (player.person) seated.push(player.person);
        // A finished game stays with whoever played it, unless their name was only missing or misspelt.
        const isHandedOn =
          played &&
          !unnamedSeatOf(played) &&
          !isRespelling(people.nameOf(played) ?? player.name, player.name);
        if (isHandedOn && resultBefore !== undefined) player.playedBy = played;
        else delete player.playedBy;
      }
      // A corrected result belongs to the people who are now named in the seats.
      if (result !== resultBefore) delete player.playedBy;
    }
  });
  return withNames(identified, people);
}
