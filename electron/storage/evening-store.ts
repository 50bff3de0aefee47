import { mapValues } from 'es-toolkit';
import { isDeepStrictEqual } from 'node:util';
import { EVENING_MIGRATIONS } from '@shared/desk/evening-migrations';
import type { EveningPort, SettingsPort } from '@shared/desk/services';
import { scoresAreMoney } from '@shared/engine/seats';
import { Show } from '@shared/engine/show';
import { type Evening, eveningSchema, NEW_EVENING, type Person } from '@shared/evening/evening';
import { followCodes, seatPeople } from '@shared/evening/people/seating';
import { standingsOf } from '@shared/evening/tables/standings';
import type { Standing } from '@shared/kit/results';
import { isStandIn } from '@shared/kit/seats';
import { RecordsStore } from './records-store';
import { SeasonStore } from './season-store';
import { newToken } from './settings-store';
import type { Saving } from './stored';
import { StoredJson } from './stored-json';

export interface EveningNeeds {
  saver: Saving;
  settings: SettingsPort;
  records: Pick<RecordsStore, 'set'>;
  season: Pick<SeasonStore, 'enter'>;
}

/** The evening's people and results. Both follow the running show, through any undo. */
export class EveningStore implements EveningPort {
  showing: EveningPort['showing'] = null;
  seated: (string | null)[] = [];
  readonly newCode = newToken;
  readonly #needs: EveningNeeds;
  readonly #file: StoredJson<Evening>;
  #seen: { show: string; result: string } | undefined;
  #derived: { from: Evening; standings: Standing[]; byCode: Map<string | null, Person> } | undefined;

  constructor(needs: EveningNeeds) {
    this.#needs = needs;
    const format = {
      name: 'evening.json',
      title: 'the people and standings',
      schema: eveningSchema,
      migrations: EVENING_MIGRATIONS,
    };
    this.#file = new StoredJson(needs.saver, format, NEW_EVENING);
  }

  get value(): Evening {
    return this.#file.value;
  }

  get standings(): Standing[] {
    return this.#derive().standings;
  }

  set(evening: Evening): void {
    if (evening !== this.value) this.#file.set(evening);
  }

  /** Changes to the list are kept. Results are not, nor is anyone who was only named in a game, and nobody with a real seat is lost. */
  rehearse(): () => void {
    return this.#file.rehearse((now, { people, played, sittings }) => {
      const before = new Map(people.map((person) => [person.id, person]));
      const sat = new Set(sittings.map(({ person }) => person));
      const present = new Set(now.people.map(({ id }) => id));
      const kept = [
        ...now.people.filter(({ id, listed }) => listed || before.has(id)),
        ...people.filter(({ id }) => sat.has(id) && !present.has(id)),
      ];
      return {
        ...now,
        played,
        sittings,
        people: kept.map((person) => ({ ...person, adjustment: before.get(person.id)?.adjustment ?? 0 })),
      };
    });
  }

  holderOf(code: string): Person | undefined {
    return this.#derive().byCode.get(code);
  }

  /** `name` is that of the show's journal. */
  follow(show: Show, name: string, isSettingUp: boolean): void {
    const { settings } = this.#needs;
    const { seats } = show;
    const { seatTokens, seatNames } = settings.value;
    const seating = seatPeople(this.value, name, seats, this.#seen?.show);
    const codes = followCodes(
      seating.evening,
      seating.seated,
      { seatTokens, seatNames },
      newToken,
      isSettingUp,
    );
    this.seated = seating.seated;

    // The people first: after a kill between the two, the seats' codes are worked out from theirs.
    this.set(this.#withResult(codes.evening, show, name));
    if (!isDeepStrictEqual(codes.seatTokens, seatTokens) || seatNames.some(Boolean))
      settings.update({ seatTokens: codes.seatTokens, seatNames: seatNames.map(() => '') });
  }

  #withResult(evening: Evening, { game, state, seats }: Show, show: string): Evening {
    const outcome = game.outcome(state);
    const prizes = seats.flatMap(({ name: player, human }, index) =>
      ((human && game.prizes?.heldBy(state, index + 1)) || []).map((prize) => ({
        ...prize,
        seat: index + 1,
        player,
        person: this.seated[index] ?? null,
      })),
    );
    const result = [
      ...(outcome?.placings ?? []).map(({ place, score }) => `${place} ${score}`),
      ...prizes.map(({ seat, value }) => `${seat} ${value}`),
    ].join();
    const changed = this.#seen?.show === show && this.#seen.result !== result;
    this.#seen = { show, result };

    // Opening a show that ended on another evening doesn't bring it into this one.
    const known = evening.played.find((each) => each.show === show);
    if (!known && result !== '' && !changed) return evening;
    // A finished game stays with those who played it, whoever has taken their seats since.
    const isHandedOn = known?.placings.some(({ person, computer }, index) =>
      computer ? seats[index]?.human : person !== null && person !== this.seated[index],
    );
    if (outcome && isHandedOn) return evening;
    this.#needs.records.set(game.id, show, outcome?.records ?? []);

    const placings = (outcome?.placings ?? []).map((placing, index) => ({
      ...placing,
      person: this.seated[index] ?? null,
      computer: seats[index]?.human === false,
    }));
    if (game.season) {
      const entrants = placings.map(({ computer, ...placing }, index) => ({
        ...placing,
        counts: !computer && !isStandIn(placing.name),
        feats: mapValues(outcome?.feats ?? {}, (figures) => figures[index] ?? 0),
      }));
      this.#needs.season.enter({ show, game: game.id, title: game.title, entrants }, changed);
    }
    const played = {
      show,
      title: game.title,
      placings,
      ...(scoresAreMoney({ game, state }) && { money: true }),
      ...(prizes.length > 0 && { prizes }),
    };
    if (isDeepStrictEqual(known, played)) return evening;
    return {
      ...evening,
      played: known
        ? evening.played.with(evening.played.indexOf(known), played)
        : [...evening.played, played],
    };
  }

  #derive() {
    const from = this.value;
    if (this.#derived?.from !== from)
      this.#derived = {
        from,
        standings: standingsOf(from),
        byCode: new Map(from.people.map((person) => [person.code, person])),
      };
    return this.#derived;
  }
}
