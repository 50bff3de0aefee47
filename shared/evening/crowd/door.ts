import { inCrowd } from '../../kit/common-words';
import { nameKey } from '../../kit/names';
import { lengthOf, LIMITS } from '../../limits';
import type { CrowdRules } from '../../protocol/crowd';
import { refuse } from '../../refusal';
import type { Entry, Ledger, Member } from './ledger';
import { checkName, isFoul, madeUpName, tidyName } from '../people/names';

export interface DoorNeeds {
  ledger: Ledger;
  rules(): CrowdRules;
  write(entry: Entry): void;
}

/** Lets people into the crowd, and lets the host rename, move and remove them. */
export class Door {
  readonly #needs: DoorNeeds;

  constructor(needs: DoorNeeds) {
    this.#needs = needs;
  }

  /** `admits` is asked last, so that refused names use up none of the room's rate. */
  join(token: string, wanted: { name: string; team?: string | null }, admits: () => void): Member {
    const { ledger } = this.#needs;
    const { madeUp, approval, teams } = this.#needs.rules();
    const known = ledger.holderOf(token);
    if (known && !known.gone) return known;
    this.#checkRoom();
    const name = madeUp ? this.#madeUpName() : tidyName(wanted.name);
    checkName(name);
    // The filter also catches real names, so a host who sees each one is the better judge.
    if (!madeUp && !approval && isFoul(name)) refuse(inCrowd('nameRefused'));
    if (ledger.called(name)) refuse(inCrowd('nameTaken'));

    // Made-up names are for keeping a guest's own words off the screens.
    const team = this.#listed(madeUp && teams.length === 0 ? '' : tidyName(wanted.team ?? ''));
    if (teams.length === 0 && (isFoul(team) || lengthOf(team) > LIMITS.nameLength))
      refuse(inCrowd('nameRefused'));
    admits();
    return this.#enter({ key: token, isChat: false, name, team });
  }

  /** A viewer can't be asked for another name, so one that won't do is made up. */
  viewer(id: string, shownAs: string): Member {
    const { ledger } = this.#needs;
    const known = ledger.holderOf(id, true);
    if (known?.gone === 'removed') refuse(inCrowd('removed'));
    if (known && !known.gone) return known;
    this.#checkRoom();
    const name = tidyName(shownAs);
    const willDo =
      name !== '' &&
      lengthOf(name) <= LIMITS.nameLength &&
      !this.#needs.rules().madeUp &&
      !isFoul(name) &&
      !ledger.called(name);
    return this.#enter({ key: id, isChat: true, name: willDo ? name : this.#madeUpName(), team: '' });
  }

  ban(viewer: string): void {
    const member = this.#needs.ledger.holderOf(viewer, true);
    if (member && !member.gone) this.#needs.write({ member: member.id, changes: { gone: 'banned' } });
  }

  /** Without an id, everyone who waits. */
  approve(id?: number): void {
    const members = id === undefined ? this.#needs.ledger.present : [this.#member(id)];
    for (const member of members)
      if (member.waits) this.#needs.write({ member: member.id, changes: { waits: false } });
  }

  /** The host's word passes the filter. With no name, one is made up. */
  rename(id: number, wanted: string): void {
    const member = this.#member(id);
    const name = tidyName(wanted) || this.#madeUpName();
    if ((this.#needs.ledger.called(name) ?? member) !== member)
      refuse(`Someone in the crowd is called ${name}.`);
    this.#needs.write({ member: id, changes: { name, waits: false } });
  }

  /** Their points go with them. Empty for no team. */
  move(id: number, team: string): void {
    this.#needs.write({ member: this.#member(id).id, changes: { team: this.#listed(tidyName(team)) } });
  }

  remove(id: number): void {
    this.#needs.write({ member: this.#member(id).id, changes: { gone: 'removed' } });
  }

  putBack(id: number): void {
    const { ledger } = this.#needs;
    const member = ledger.members.get(id);
    if (!member?.gone || ledger.holderOf(member.key, member.isChat) !== member)
      refuse('They have joined again since.');
    const name = ledger.called(member.name) ? this.#madeUpName() : member.name;
    this.#needs.write({ member: id, changes: { gone: null, name } });
  }

  #member(id: number): Member {
    const member = this.#needs.ledger.members.get(id);
    return member && !member.gone ? member : refuse('That person is not in the crowd.');
  }

  /** As the host's list spells it. With no list, any team will do. */
  #listed(team: string): string {
    const { teams } = this.#needs.rules();
    if (team === '' || teams.length === 0) return team;
    return teams.find((each) => nameKey(each) === nameKey(team)) ?? refuse(inCrowd('noSuchTeam'));
  }

  #checkRoom(): void {
    if (!this.#needs.rules().open) refuse(inCrowd('closed'));
    if (this.#needs.ledger.count >= LIMITS.crowd) refuse(inCrowd('full', { count: LIMITS.crowd }));
  }

  #madeUpName(): string {
    const { ledger } = this.#needs;
    let number = ledger.members.size;
    while (ledger.called(madeUpName(number))) number++;
    return madeUpName(number);
  }

  #enter(who: Pick<Member, 'key' | 'isChat' | 'name' | 'team'>): Member {
    const { ledger } = this.#needs;
    const { approval, madeUp } = this.#needs.rules();
    const id = ledger.lastId + 1;
    this.#needs.write({ joined: { ...who, id, waits: approval && !madeUp, gone: null, person: null } });
    return this.#member(id);
  }
}
