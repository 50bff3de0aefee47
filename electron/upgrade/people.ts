import { madeUpName } from '@shared/evening/people/names';
import type { Arrival } from '@shared/evening/play/play';
import { type Participant, participantSchema } from '@shared/evening/season';
import { nameKey } from '@shared/kit/names';
import { unnamed } from '@shared/kit/seats';
import { newId } from '../storage/outside';
import type { OldCrowd } from './old-crowd';
import type { OldFiles } from './old-files';

/** Turns the old list, the season's names, the crowd's members and its teams into one list of participants. */
export class OldPeople {
  readonly people: Record<string, Participant> = {};
  readonly phones: Record<string, string> = {};
  readonly viewers: Record<string, string> = {};
  readonly expected: string[] = [];
  readonly came: Record<string, Arrival> = {};
  readonly byHand: Record<string, { points: number }> = {};
  /** By the crowd's number for them. */
  readonly members = new Map<number, string>();
  readonly #byOldId = new Map<string, string>();
  readonly #byName = new Map<string, string[]>();

  constructor({ evening, settings }: OldFiles, crowd: OldCrowd) {
    for (const { id: old, name, color, team, listed, code, adjustment } of evening.people) {
      const id = this.#add({ name, color, kind: team ? 'team' : 'person' });
      this.#byOldId.set(old, id);
      if (listed) this.expected.push(id);
      else this.came[id] = 'named';
      if (code !== null) this.phones[code] = id;
      if (adjustment !== 0) this.byHand[team ? `${id} ${id}` : id] = { points: adjustment };
    }
    for (const name of evening.players) this.expected.push(this.called(name, this.expected));
    for (const name of settings.crowd.teams) this.expected.push(this.#team(name));
    this.#addCrowd(crowd);
  }

  /** The participant who had this id or, if the list no longer has them, this name. */
  of(oldId: string | null | undefined, name: string, taken: readonly string[] = []): string {
    return this.#byOldId.get(oldId ?? '') ?? this.called(name, taken);
  }

  called(name: string, taken: readonly string[] = []): string {
    const known = this.#byName.get(nameKey(name))?.find((id) => !taken.includes(id));
    return known ?? this.#add({ name });
  }

  /** In version 1 a code belonged to a seat. It goes to whoever has that seat now, or else to whoever last had it. */
  handOutSeatCodes(
    { seatTokens, seatNames }: OldFiles['settings'],
    seated: readonly (string | null)[],
  ): void {
    for (const [index, token] of seatTokens.entries()) {
      const name = seatNames[index];
      this.phones[token] ??= seated[index] ?? (name ? this.called(name) : unnamed(index + 1));
    }
  }

  #team(name: string): string {
    const known = this.#byName.get(nameKey(name))?.find((id) => this.people[id]?.kind === 'team');
    return known ?? this.#add({ name, kind: 'team' });
  }

  #addCrowd({ members, polls, since }: OldCrowd): void {
    const answered = new Set(
      [...polls.values()].flatMap(({ id, replies }) => (id > since ? replies.map(([member]) => member) : [])),
    );
    for (const { id: number, key, isChat, name, team, waits, gone, person } of members.values()) {
      const id =
        this.#byOldId.get(person ?? '') ??
        this.#add({ name, isGuest: true, alias: waits ? madeUpName(number) : null });
      const teamId = team === '' ? null : this.#team(team);
      Object.assign(this.people[id] ?? {}, { team: teamId === id ? null : teamId });
      this.members.set(number, id);
      if (gone !== 'banned') (isChat ? this.viewers : this.phones)[key] = id;

      // Members and polls were numbered together. Whoever has neither joined nor answered since the last evening is absent.
      if (gone && !this.expected.includes(id)) this.came[id] = 'removed';
      else if (number > since || answered.has(number)) this.came[id] = isChat ? 'chat' : 'phone';
      if (teamId && !gone && this.came[id]) this.came[teamId] ??= 'named';
    }
  }

  #add(who: Partial<Participant> & { name: string }): string {
    const id = newId();
    this.people[id] = participantSchema.parse(who);
    // The old program never took a guest for the one whom the host had named.
    if (!who.isGuest)
      this.#byName.set(nameKey(who.name), [...(this.#byName.get(nameKey(who.name)) ?? []), id]);
    return id;
  }
}
