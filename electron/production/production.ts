import { playOsc } from '@shared/desk/play-only';
import type { ProductionPort } from '@shared/desk/services';
import type { Computer } from '@shared/desk/settings';
import type { GameEvent } from '@shared/engine/events';
import { currentIn } from '@shared/evening/order/progress';
import type { Tonight } from '@shared/evening/tonight';
import { PublicEvents } from '@shared/production/events';
import type { News } from '@shared/protocol/messages';
import { showsGame } from '@shared/protocol/presentation';
import type { Automation, Equipment, ProductionView } from '@shared/protocol/production';
import { PLACEHOLDERS } from '@shared/protocol/public-events';
import type { AudienceView } from '@shared/protocol/views';
import { refuse } from '@shared/refusal';
import type { ShowLoop } from '../evening/show-loop';
import { STAGE_FIRST_MS } from '../evening/stage-first';
import type { ShowServer } from '../server/server';
import { Automations } from './automations';
import type { EventStream } from '../server/event-stream';
import { ObsConnection } from './obs-connection';
import { loaderPath, writeLoaders } from './obs-pages';
import { buildScenes, SCENES, type Staging } from './obs-scenes';
import { OscIn } from './osc-in';

/** Browsers get a change a moment after the windows, and listeners after both. */
const AFTER_SCREENS_MS = STAGE_FIRST_MS + 5;
/** A burst of news is one change for the console. */
const SETTLE_MS = 100;

/** A table that the host puts up covers the scoreboard, and the Program with it. */
function screenOnProgram(view: AudienceView): unknown {
  if (view.presentation.onAir.kind === 'table' && showsGame(view.presentation.onAir)) return 'scoreboard';
  return 'camera' in view ? view.camera : 'board';
}

export interface ProductionNeeds {
  folder: string;
  settings: Computer;
  tonight: Tonight;
  loop: ShowLoop;
  events: EventStream;
  server: Pick<ShowServer, 'lan' | 'address'>;
  boundsOf: Staging['boundsOf'];
}

/** The rest of the production: who listens to the show, and who else may play it. */
export class Production implements ProductionPort {
  learning: string | null = null;
  #publicEvents = new PublicEvents();
  readonly #needs: ProductionNeeds;

  readonly #obs: ObsConnection;
  readonly #osc: OscIn;
  readonly #automations: Automations;
  /** Events that the audience has yet to see. */
  readonly #held = new Set<NodeJS.Timeout>();
  /** For this run only. */
  #oscPortByFlag: number | undefined;
  #built = '';
  #seen: { show: string; camera: unknown } | undefined;
  #loadersFor: string | null = null;
  #settling: NodeJS.Timeout | undefined;

  constructor(needs: ProductionNeeds, oscPort: number | undefined) {
    const changed = (): void => this.#changed();
    this.#needs = needs;
    this.#oscPortByFlag = oscPort;
    needs.tonight.listeners.push(({ kind }) => {
      if (kind === 'new') this.#publicEvents.noteNewShow(needs.tonight.showName);
    });
    this.#obs = new ObsConnection({ changed, connected: (call) => this.#buildIfOwed(call) });
    this.#automations = new Automations({
      changed,
      all: () => (needs.settings.leads ? needs.tonight.evening.plan.value.automations : []),
      obs: this.#obs,
    });
    this.#osc = new OscIn({
      changed,
      senders: () => this.#equipment.osc.senders,
      play: (address, value) => needs.loop.act((dispatcher) => playOsc(dispatcher, address, value)),
    });
  }

  get #equipment(): Equipment {
    return this.#needs.settings.value;
  }

  get view(): ProductionView {
    const {
      obs: { isOn, port, followsCamera, password },
      osc,
      midi,
    } = this.#equipment;
    const { automations } = this.#needs.tonight.evening.plan.value;
    return {
      obs: {
        isOn,
        port,
        followsCamera,
        hasPassword: password !== '',
        connection: this.#obs.state,
        scenes: this.#obs.scenes,
        built: this.#built,
      },
      osc: { ...osc, port: this.#oscPort, connection: this.#osc.state },
      automations: automations.map((each) => ({ ...each, last: this.#automations.lastOf(each) })),
      midi,
      learning: this.learning,
      listeners: this.#needs.events.count,
    };
  }

  get #oscPort(): number | null {
    return this.#oscPortByFlag ?? this.#equipment.osc.port;
  }

  changeOsc(changes: Partial<Equipment['osc']>): void {
    if (changes.port !== undefined) this.#oscPortByFlag = undefined;
    this.#needs.settings.update({ osc: { ...this.#equipment.osc, ...changes } });
  }

  connectObs(): void {
    this.#built = '';
    this.#needs.loop.tasks.begin('Connecting to OBS…', async () => {
      await this.#obs.connect(this.#equipment.obs);
      if (this.#obs.state.state !== 'up') refuse(this.#obs.state.says);
    });
  }

  test(automation: Automation): void {
    this.#needs.loop.tasks.begin(null, async () => {
      const { state, says } = await this.#automations.fire(automation, {
        ...PLACEHOLDERS,
        type: automation.on,
      });
      if (state === 'down') refuse(says);
    });
  }

  /** Called after each change, once the screens have been told. */
  follow(news: News): void {
    const { dispatcher, broadcast } = this.#needs.loop;
    const { leads } = this.#needs.settings;
    const [show, view] = [this.#needs.tonight.showName, broadcast.stageView];
    // The screens drop what they were holding back, too.
    if (news.still || show !== this.#seen?.show || !leads) {
      for (const timer of this.#held) clearTimeout(timer);
      this.#held.clear();
    }
    // The computer that leads tells the other programs. After a take-over, only what changes next is news.
    if (!leads) {
      [this.#publicEvents, this.#seen] = [new PublicEvents(), undefined];
      return this.#keepConnected();
    }
    for (const { after = 0, ...event } of this.#publicEvents.follow(show, dispatcher.show.game, view, news)) {
      const timer = setTimeout(() => {
        this.#held.delete(timer);
        this.#needs.events.send(event);
        this.#automations.hear(event);
      }, after + AFTER_SCREENS_MS);
      if (after > 0) this.#held.add(timer);
    }
    // The camera is undefined while OBS is down, so that it counts as a change when OBS comes back.
    const camera = this.#obs.state.state === 'up' ? screenOnProgram(view) : undefined;
    this.#cutScenes(news.events, camera !== this.#seen?.camera ? camera : undefined);
    this.#seen = { show, camera };
    this.#keepConnected();
  }

  /** A camera key always cuts. The referee's own cuts don't take OBS away from a scene of the host's. */
  #cutScenes(events: readonly GameEvent[], movedTo: unknown): void {
    const pressed = events.find((event) => 'camera' in event)?.camera;
    const isOnOurs = [SCENES.board, SCENES.scoreboard].includes(this.#obs.current);
    const camera = this.#equipment.obs.followsCamera && (pressed ?? (isOnOurs && movedTo));
    const ofItem =
      events.some(({ type }) => type === 'item.started') && currentIn(this.#needs.tonight.evening)?.scene;
    const scene = ofItem || ((camera === 'board' || camera === 'scoreboard') && SCENES[camera]);
    if (!scene || this.#obs.state.state !== 'up') return;
    this.#obs
      .cutTo(scene)
      .catch(({ message }: Error) =>
        this.#needs.loop.act((dispatcher) => dispatcher.tell('refusal', message)),
      );
  }

  #keepConnected(): void {
    const { obs } = this.#equipment;
    const { lan, address } = this.#needs.server;
    this.#osc.listen(this.#oscPort, lan);
    if (obs.isOn !== this.#obs.isOn)
      void this.#obs.connect(obs.isOn ? obs : undefined).then(() => this.#changed());
    if (!obs.isOn || address === null || address === this.#loadersFor) return;
    this.#loadersFor = address;
    writeLoaders(this.#needs.folder, address);
  }

  async #buildIfOwed(call: Parameters<typeof buildScenes>[0]): Promise<void> {
    if (!this.#equipment.obs.owesScenes) return;
    this.#built = await buildScenes(call, {
      boundsOf: this.#needs.boundsOf,
      fileOf: (page) => loaderPath(this.#needs.folder, page),
    });
    this.#needs.settings.update({ obs: { ...this.#equipment.obs, owesScenes: false } });
  }

  #changed(): void {
    if (this.#settling) return;
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      this.#needs.loop.act();
    }, SETTLE_MS).unref();
  }
}
