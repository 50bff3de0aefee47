import jsonPatch, { type Operation } from 'fast-json-patch';
import type { Emitted } from '@shared/engine/events';
import type { News, ToScreen } from '@shared/protocol/messages';
import type { Role } from '@shared/protocol/roles';
import type { AudienceView, HostView, ScreenView } from '@shared/protocol/views';
import { viewFor } from './role-views';
import { afterStage } from './stage-first';

export interface Viewer {
  role: 'audience' | 'host' | Role;
  send(message: ToScreen): void;
}

export interface ViewSource {
  now(): number;
  /** The whole stage. Hosts get all of it, since they can work behind Holding. */
  stageView(): AudienceView;
  /** The part of the stage that the audience can see. It is the same object unless something covers the game. */
  audienceView(stage: AudienceView): AudienceView;
  hostView(): HostView;
  /** On a standby, what the main computer sends that role. */
  roleView?(role: Role): ScreenView | undefined;
}

interface Views {
  source: ViewSource;
  stage: AudienceView;
  audience: AudienceView;
  host: HostView;
}

function viewsFrom(source: ViewSource): Views {
  const stage = source.stageView();
  return { source, stage, audience: source.audienceView(stage), host: source.hostView() };
}

/** The one place where state leaves the main process: a snapshot for each new viewer, then changes. */
export class Broadcast {
  readonly #viewers = new Set<Viewer>();
  #started: Views | undefined;
  /** What the audience has been sent and hosts haven't yet. */
  #owed: { changes: Operation[]; events: Emitted[] } = { changes: [], events: [] };
  readonly #payHosts = (): void => this.#updateHosts();
  /** What each role that is connected was last sent. */
  readonly #ofRoles = new Map<Role, ScreenView>();

  start(source: ViewSource): void {
    this.#started = viewsFrom(source);
  }

  get #views(): Views {
    if (!this.#started) throw new Error('The screens were asked for before the show had started.');
    return this.#started;
  }

  get stageView(): AudienceView {
    return this.#views.stage;
  }

  get audienceView(): AudienceView {
    return this.#views.audience;
  }

  get hostView(): HostView {
    return this.#views.host;
  }

  /** For a change of show: everyone gets a new snapshot. */
  startAfresh(): void {
    this.#owed = { changes: [], events: [] };
    this.#ofRoles.clear();
    this.start(this.#views.source);
    for (const viewer of this.#viewers) this.join(viewer);
  }

  join(viewer: Viewer): void {
    this.#updateHosts();
    this.#viewers.add(viewer);
    viewer.send({ type: 'snapshot', now: this.#views.source.now(), view: this.#viewOf(viewer.role) });
  }

  leave(viewer: Viewer): void {
    this.#viewers.delete(viewer);
  }

  /** The audience's screens and the sound come first. Consoles, with their previews, are redrawn after them. */
  publish({ events, cues, still }: News, hostsAtOnce: boolean): void {
    const before = this.#views;
    const stage = before.source.stageView();
    const audience = before.source.audienceView(stage);
    this.#started = { ...before, stage, audience };
    const seen = jsonPatch.compare({ audience: before.audience }, { audience });
    this.#send('audience', {
      changes: seen,
      events: audience === stage ? events : events.filter(({ type }) => type === 'item.started'),
      cues,
      still,
    });

    const isSame = audience === stage && before.audience === before.stage;
    const changes = isSame ? seen : jsonPatch.compare({ audience: before.stage }, { audience: stage });
    if (still) this.#updateHosts();
    const isMusic = ({ path }: Operation): boolean => path === '/audience/music';
    this.#send('host', { changes: changes.filter(isMusic), events: [], cues, still: false });
    this.#owed.changes.push(...changes.filter((change) => !isMusic(change)));
    this.#owed.events.push(...events);
    if (still || hostsAtOnce || changes.length === 0) this.#updateHosts(still);
    else afterStage(this.#payHosts);
  }

  #viewOf(role: Viewer['role']): ScreenView {
    const { stage, audience, host } = this.#views;
    if (role === 'host' || role === 'audience')
      return role === 'host' ? { audience: stage, host } : { audience };
    const view = this.#views.source.roleView?.(role) ?? viewFor(role, this.#views);
    this.#ofRoles.set(role, view);
    return view;
  }

  #updateRoles(still: boolean): void {
    for (const [role, before] of this.#ofRoles)
      if ([...this.#viewers].some((viewer) => viewer.role === role))
        this.#send(role, {
          changes: jsonPatch.compare(before, this.#viewOf(role)),
          events: [],
          cues: [],
          still,
        });
      else this.#ofRoles.delete(role);
  }

  #updateHosts(still = false): void {
    const { changes, events } = this.#owed;

    this.#owed = { changes: [], events: [] };

    const host = this.#views.source.hostView();
    const hostChanges = jsonPatch.compare({ host: this.#views.host }, { host });
    this.#views.host = host;
    this.#send('host', { changes: [...changes, ...hostChanges], events, cues: [], still });
    this.#updateRoles(still);
  }

  #send(role: Viewer['role'], update: News & { changes: Operation[] }): void {
    if (update.changes.length + update.events.length + update.cues.length === 0) return;
    const message: ToScreen = { type: 'update', now: this.#views.source.now(), ...update };
    for (const viewer of this.#viewers) if (viewer.role === role) viewer.send(message);
  }
}
