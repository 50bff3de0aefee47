import { rmSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { isEqual, pick } from 'es-toolkit';
import type { WebSocket } from 'ws';
import type { StandbyPort } from '@shared/desk/services';
import { held } from '@shared/evening/play/on-air';
import type { Tonight } from '@shared/evening/tonight';
import { ROLES } from '@shared/protocol/roles';
import type { Pairing, Partner, StandbyView } from '@shared/protocol/standby';
import { refuse } from '@shared/refusal';
import type { ShowLoop } from '../evening/show-loop';
import { UsageError } from '../flags';
import type { ShowServer } from '../server/server';
import type { DiskArchive } from '../storage/disk-archive';
import { roleTokens, type Storage } from '../storage/open';
import { newToken } from '../storage/outside';
import { adoptMirror } from './adopt';
import { askForToken, exchangeClaims } from './calls';
import { Feed } from './feed';
import { Follower } from './follower';
import { Invitation } from './invitation';
import { Lookouts } from './lookouts';
import { type Claim, type Facts, SHOWS_PREFERENCES } from './messages';
import { MIRROR, Mirror } from './mirror';
import { Pictures } from './pictures';
import { LATE_MS, statusOfFollowing, statusOfReplaced, statusOfStandby } from './status';

const LOOK_MS = 250;

export interface StandbyNeeds extends Storage {
  tonight: Tonight;
  archive: DiskArchive;
  loop: ShowLoop;
  server: ShowServer;
  media: { scan(): void };
  version: string;
}

/** This computer's role in a pair. It leads and feeds its standby, or follows, or has been replaced. */
export class Standby implements StandbyPort {
  readonly invitation = new Invitation();
  readonly lookouts = new Lookouts();
  readonly pictures: Pictures;

  readonly #needs: StandbyNeeds;
  #feed: Feed | undefined;
  #following: { follower: Follower; mirror: Mirror; since: number } | undefined;
  #isClaiming = false;
  /** True if started with `--standby`, so it follows without asking once it learns that it was replaced. */
  #wantsToFollow = false;
  #looking: NodeJS.Timeout | undefined;

  constructor(needs: StandbyNeeds) {
    this.#needs = needs;
    this.pictures = new Pictures(needs.loop.broadcast);
  }

  /** Both computers of a pair have the same token. */
  get token(): string {
    return roleTokens(this.#needs.settings).standby;
  }

  get feed(): Feed | undefined {
    return this.#feed?.isOpen ? this.#feed : undefined;
  }

  /** The address of the computer that this one follows. */
  get followed(): string | undefined {
    return this.#following && this.#pairing.partner?.address;
  }

  get claim(): Claim {
    return { ...pick(this.#pairing, ['role', 'term']), from: this.#self };
  }

  get view(): StandbyView {
    const { role, partner } = this.#pairing;
    const { follower, mirror, since = 0 } = this.#following ?? {};
    const missingFiles = mirror?.wanted.length ?? 0;
    if (this.#needs.loop.dispatcher.panel !== 'standby') this.invitation.close();
    const connection =
      !partner || role === 'leads'
        ? statusOfStandby(partner, this.feed)
        : follower
          ? statusOfFollowing(partner, follower, missingFiles)
          : statusOfReplaced(partner);
    // The time of the last update matters only while the connection is down.
    const at = connection.state === 'up' ? 0 : (follower?.heardAt ?? since);
    const copy = mirror?.facts ? { title: mirror.facts.title, at, missingFiles } : null;
    return { role, partner, connection, code: this.invitation.code, copy };
  }

  /** Call it before anything can be played. `wanted` comes from the command line. */
  prepare(wanted: { address: string; token: string | undefined } | undefined): void {
    const { role, partner } = this.#pairing;
    const token = wanted?.token ?? this.token;
    if (wanted && !wanted.token && !partner)
      throw new UsageError(
        '--standby needs BIG_BOARD_STANDBY_TOKEN, which the main computer gives at /api/roles.',
      );
    // Restarting with the same command line after a crash must not make a computer that took over give up the show.
    this.#wantsToFollow =
      wanted !== undefined && role === 'leads' && partner !== null && token === this.token;
    if (wanted && !this.#wantsToFollow) this.#becomeStandbyOf(wanted.address, token);
    if (this.#pairing.role !== 'leads') this.#needs.tonight.show.setHolding(true);
  }

  /** Call it once the server is listening. It returns when the partner has had a chance to say that it took over. */
  async start(): Promise<void> {
    const { loop } = this.#needs;
    if (this.#pairing.role === 'follows') this.#beginFollowing();
    this.#looking = setInterval(() => {
      void this.#askPartner();
      if (!isEqual(this.view, loop.broadcast.hostView.standby)) loop.act();
    }, LOOK_MS).unref();
    await this.#askPartner();
  }

  stop(): void {
    clearInterval(this.#looking);
    this.#disconnect();
  }

  invite(): void {
    const { server, loop } = this.#needs;
    if (this.#pairing.role !== 'leads') refuse('Only the computer that runs the show can have a standby.');
    if (!server.lan) server.setLan(true);
    loop.dispatcher.panel = 'standby';
    this.invitation.open();
  }

  pair(address: string, code: string): void {
    const { loop, version, server } = this.#needs;
    if (this.#pairing.partner) refuse('This computer is paired already. End that pairing first.');
    if (server.isAt(address)) refuse("That is this computer's own address. Type the main computer's.");
    loop.tasks.begin('Pairing…', async () => {
      const token = await askForToken(address, code, version);
      loop.tasks.change(() => {
        this.#becomeStandbyOf(address, token);
        this.#beginFollowing();
        loop.dispatcher.tell('note', 'This computer is now the standby.');
      });
    });
  }

  follow(): void {
    if (this.#pairing.role !== 'replaced') refuse('No other computer has taken over from this one.');
    this.#change({ role: 'follows' });
    this.#beginFollowing();
  }

  takeOver(): void {
    const { saver, settings, archive, tonight, media, loop } = this.#needs;
    const { mirror } =
      this.#following ?? refuse('This computer is not a standby, so it has nothing to take over.');
    if (!mirror.facts) refuse('The evening has not arrived yet, so there is nothing to go on with.');
    if (saver.unsaved) refuse(`This computer's disk is refusing to save, as ${saver.cause}.`);
    this.#following?.follower.end();
    adoptMirror(this.#needs);
    this.#disconnect();
    archive.readAfresh();
    media.scan();
    tonight.replaceWith(archive.open(settings.value.evening ?? ''));
    loop.dispatcher.tell('note', 'This computer now runs the show. Check the scores before you go on.');
    this.lookouts.callAll(this.#pairing);
    void this.#askPartner();
  }

  /** Replaces the token, so that neither computer can reconnect to the other. */
  unpair(): void {
    const { settings, tonight, loop } = this.#needs;
    const wasLeading = settings.leads;
    this.#disconnect();
    settings.update({ roleTokens: { ...settings.value.roleTokens, standby: newToken() } });
    this.#change({ role: 'leads', partner: null });
    // Show the holding screen, since this computer's screens may be in the same room as the real show's.
    if (!wasLeading && tonight.onAir.kind !== 'holding') tonight.putOnAir(held(tonight.onAir));
    tonight.followOnAir();
    loop.broadcast.startAfresh();
  }

  /** Why that computer can't be this one's standby, if it can't. */
  whyUnfit(version: string, address?: string): string | undefined {
    const { role, partner } = this.#pairing;
    if (version !== this.#needs.version)
      return `The main computer has Big Board ${this.#needs.version}, and the standby has ${version}. Install the same version on both.`;
    if (role !== 'leads') return `${hostname()} is not running the show, so it can't be followed.`;
    return this.feed && this.feed.behindMs < LATE_MS && partner && address !== partner.address
      ? `The main computer already has a standby: ${partner.name}.`
      : undefined;
  }

  feedTo(socket: WebSocket, seasons: string[]): void {
    const { loop } = this.#needs;
    this.#feed?.end();
    this.#feed = new Feed(socket, {
      ...this.#needs,
      seasons,
      broadcast: loop.broadcast,
      facts: () => this.#facts(),
      heard: (partner) => this.#change({ partner }),
    });
  }

  /** Gives way if the other computer has taken over since this one began to lead. */
  hear({ role, term, from }: Claim): void {
    if (this.#pairing.role !== 'leads' || role !== 'leads' || term <= this.#pairing.term) return;
    this.#needs.loop.act(() => {
      this.#change({ role: 'replaced', partner: from });
      this.#stopActing();
      if (this.#wantsToFollow) this.follow();
    });
  }

  get #pairing(): Pairing {
    return this.#needs.settings.value.standby;
  }

  get #self(): Partner {
    return { address: this.#needs.server.shared, name: hostname() };
  }

  #change(changes: Partial<Pairing>): void {
    const standby = { ...this.#pairing, ...changes };
    if (!isEqual(standby, this.#pairing)) this.#needs.settings.update({ standby });
  }

  #facts(): Facts {
    const { tonight, server, settings, libraryNotes } = this.#needs;
    const { id, plan } = tonight.realEvening;
    return {
      term: this.#pairing.term,
      name: hostname(),
      evening: id,
      title: plan.value.title,
      lan: server.lan,
      publicUrl: server.publicUrl,
      roleTokens: pick(roleTokens(settings), ROLES),
      notes: libraryNotes.value,
      preferences: pick(settings.value, SHOWS_PREFERENCES),
    };
  }

  async #askPartner(): Promise<void> {
    const { role, partner } = this.#pairing;
    if (role !== 'leads' || !partner || this.#isClaiming || (this.feed && this.feed.behindMs < LATE_MS))
      return;
    this.#isClaiming = true;
    const answer = await exchangeClaims(partner.address, this.token, this.claim);
    // Wait before asking again, so that a standby that is away for weeks costs almost nothing.
    setTimeout(() => (this.#isClaiming = false), 2 * LOOK_MS).unref();
    if (answer) this.hear(answer);
  }

  #becomeStandbyOf(address: string, token: string): void {
    const { settings, folders } = this.#needs;
    if (token !== this.token) rmSync(path.join(folders.data, MIRROR), { recursive: true, force: true });
    settings.update({ roleTokens: { ...settings.value.roleTokens, standby: token } });
    this.#change({ role: 'follows', partner: { address, name: new URL(address).host } });
  }

  #beginFollowing(): void {
    const { folders, saver, server, version } = this.#needs;
    const { address = '' } = this.#pairing.partner ?? {};
    this.#stopActing();
    const mirror = new Mirror(folders.data, (text) => saver.reportDamage(text));
    const follower = new Follower({
      address,
      version,
      mirror,
      token: this.token,
      self: () => this.#self,
      show: (picture) => this.pictures.show(picture),
      learn: ({ name, lan }) => {
        this.#change({ partner: { address, name } });
        // The room's phones and screens must be able to reach whichever computer leads.
        if (lan && !server.lan) server.setLan(true);
      },
    });
    this.#following = { follower, mirror, since: mirror.changedAt };
  }

  #stopActing(): void {
    const { dispatcher, broadcast } = this.#needs.loop;
    this.#disconnect();
    dispatcher.show.setHolding(true);
    dispatcher.line.close();
    dispatcher.panel = null;
    broadcast.startAfresh();
  }

  #disconnect(): void {
    this.#feed?.end();
    this.#following?.follower.end();
    [this.#feed, this.#following] = [undefined, undefined];
    this.pictures.clear();
  }
}
