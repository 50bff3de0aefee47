import jsonPatch, { type Operation } from 'fast-json-patch';
import type { Emitted } from '@shared/engine/events';
import type { Happenings, ToScreen } from '@shared/protocol/messages';
import type { AudienceView, HostView } from '@shared/protocol/views';

const HOST_DELAY_MS = 34;

export interface Viewer {
  role: 'audience' | 'host';
  send(message: ToScreen): void;
}

export interface ViewSource {
  now(): number;
  audienceView(): AudienceView;
  hostView(): HostView;
}

/** The one place where state leaves the main process: a snapshot for each new viewer, then changes. */
export class Broadcast {
  readonly #source: ViewSource;
  readonly #viewers = new Set<Viewer>();
  #audience: AudienceView;
  #host: HostView;
  /** What the audience has been sent and hosts haven't yet. */
  #owed: { changes: Operation[]; events: Emitted[] } = { changes: [], events: [] };
  #hostTimer: NodeJS.Timeout | undefined;

  constructor(source: ViewSource) {
    this.#source = source;
    this.#audience = source.audienceView();
    this.#host = source.hostView();
  }

  get audienceView(): AudienceView {
    return this.#audience;
  }

  get hostView(): HostView {
    return this.#host;
  }

  /** For a change of show: everyone gets a new snapshot. */
  startAfresh(): void {
    this.#owed = { changes: [], events: [] };
    this.#audience = this.#source.audienceView();
    this.#host = this.#source.hostView();
    for (const viewer of this.#viewers) this.join(viewer);
  }

  join(viewer: Viewer): void {
    this.#updateHosts();
    this.#viewers.add(viewer);
    const view =
      viewer.role === 'host' ? { audience: this.#audience, host: this.#host } : { audience: this.#audience };
    viewer.send({ type: 'snapshot', now: this.#source.now(), view });
  }

  leave(viewer: Viewer): void {
    this.#viewers.delete(viewer);
  }

  /** The audience's screens and the sound come first. Consoles, with their previews, are redrawn two frames later. */
  publish({ events, cues, still }: Happenings, hostsAtOnce: boolean): void {
    const audience = this.#source.audienceView();
    const changes = jsonPatch.compare({ audience: this.#audience }, { audience });
    this.#audience = audience;
    this.#send('audience', { changes, events, cues, still });
    if (still) this.#updateHosts();
    const isMusic = ({ path }: Operation): boolean => path === '/audience/music';
    this.#send('host', { changes: changes.filter(isMusic), events: [], cues, still: false });
    this.#owed.changes.push(...changes.filter((change) => !isMusic(change)));
    this.#owed.events.push(...events);
    if (still || hostsAtOnce || changes.length === 0) this.#updateHosts(still);
    else this.#hostTimer ??= setTimeout(() => this.#updateHosts(), HOST_DELAY_MS);
  }

  #updateHosts(still = false): void {
    const { changes, events } = this.#owed;
    clearTimeout(this.#hostTimer);
    this.#hostTimer = undefined;
    this.#owed = { changes: [], events: [] };

    const host = this.#source.hostView();
    const hostChanges = jsonPatch.compare({ host: this.#host }, { host });
    this.#host = host;
    this.#send('host', { changes: [...changes, ...hostChanges], events, cues: [], still });
  }

  #send(role: Viewer['role'], update: Happenings & { changes: Operation[] }): void {
    if (update.changes.length + update.events.length + update.cues.length === 0) return;
    const message: ToScreen = { type: 'update', now: this.#source.now(), ...update };
    for (const viewer of this.#viewers) if (viewer.role === role) viewer.send(message);
  }
}
