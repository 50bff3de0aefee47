import { Herald } from '@shared/production/events';
import { playOsc } from '@shared/desk/play-only';
import { currentIn } from '@shared/evening/order/order';
import type { LinksPort, OrderPort } from '@shared/desk/services';
import type { GameEvent } from '@shared/engine/events';
import { PLACEHOLDERS } from '@shared/protocol/public-events';
import { linksSchema, type Automation, type Links, type LinksView } from '@shared/protocol/production';
import type { Happenings } from '@shared/protocol/messages';
import type { AudienceView } from '@shared/protocol/views';
import { refuse } from '@shared/refusal';
import { HOLD_MS } from '../server/connection';
import { ShowServer } from '../server/server';
import { ShowLoop } from '../evening/show-loop';
import { Tasks } from '../evening/tasks';
import type { Saving } from '../storage/stored';
import { StoredJson } from '../storage/stored-json';
import { Automations } from './automations';
import { EventStream } from './event-stream';
import { ObsLink } from './obs-link';
import { loaderPath, writeLoaders } from './obs-pages';
import { buildScenes, SCENES, type Staging } from './obs-scenes';
import { OscIn } from './osc-in';

const NO_LINKS: Links = {
  obs: { isOn: false, port: 4455, password: '', owesScenes: false, followsCamera: true },
  osc: { port: null, senders: [] },
  automations: [],
  midi: [],
};

/** Browsers get a change a moment after the windows, and listeners after both. */
const AFTER_SCREENS_MS = HOLD_MS + 5;
/** A burst of news is one change for the console. */
const SETTLE_MS = 100;

/** A table that the host puts up covers the scoreboard, and the Program with it. */
function screenOnProgram(view: AudienceView): unknown {
  const { standings, winnings, bracket, season, crowd, item } = view.presentation;
  if (!item && (standings ?? winnings ?? bracket ?? season ?? crowd?.showing)) return 'scoreboard';
  return 'camera' in view ? view.camera : 'board';
}

export interface IntegrationsNeeds {
  saver: Saving;
  tasks: Pick<Tasks, 'begin'>;
  loop(): ShowLoop;
  showName(): string;
  order(): Pick<OrderPort, 'value' | 'lead'>;
  server(): Pick<ShowServer, 'lan' | 'address'>;
  boundsOf: Staging['boundsOf'];
}

/** The rest of the production: who listens to the show, and who else may play it. */
export class Integrations implements LinksPort {
  learning: string | null = null;
  readonly events = new EventStream();
  readonly herald = new Herald();
  readonly #needs: IntegrationsNeeds;
  readonly #file: StoredJson<Links>;
  readonly #obs: ObsLink;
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

  constructor(needs: IntegrationsNeeds, oscPort: number | undefined) {
    const changed = (): void => this.#changed();
    this.#needs = needs;
    this.#oscPortByFlag = oscPort;
    this.#file = new StoredJson(
      needs.saver,
      { name: 'links.json', title: 'the links to other programs', schema: linksSchema, indent: 2 },
      NO_LINKS,
    );
    this.#obs = new ObsLink({ changed, connected: (call) => this.#buildIfOwed(call) });
    this.#automations = new Automations({ changed, all: () => this.value.automations, obs: this.#obs });
    this.#osc = new OscIn({
      changed,
      senders: () => this.value.osc.senders,
      play: (address, value) =>
        needs.loop().act((dispatcher) => playOsc(dispatcher, address, value, needs.order().lead)),
    });
  }

  get value(): Links {
    return this.#file.value;
  }

  get view(): LinksView {
    const {
      obs: { isOn, port, followsCamera, password },
      osc,
      automations,
      midi,
    } = this.value;
    return {
      obs: {
        isOn,
        port,
        followsCamera,
        hasPassword: password !== '',
        link: this.#obs.state,
        scenes: this.#obs.scenes,
        built: this.#built,
      },
      osc: { ...osc, port: this.#oscPort, link: this.#osc.state },
      automations: automations.map((each) => ({ ...each, last: this.#automations.lastOf(each) })),
      midi,
      learning: this.learning,
      listeners: this.events.count,
    };
  }

  get #oscPort(): number | null {
    return this.#oscPortByFlag ?? this.value.osc.port;
  }

  update(changes: Partial<Links>): void {
    this.#file.set({ ...this.value, ...changes });
  }

  changeOsc(changes: Partial<Links['osc']>): void {
    if (changes.port !== undefined) this.#oscPortByFlag = undefined;
    this.update({ osc: { ...this.value.osc, ...changes } });
  }

  connectObs(): void {
    this.#built = '';
    this.#needs.tasks.begin('Connecting to OBS…', async () => {
      await this.#obs.connect(this.value.obs);
      if (this.#obs.state.state !== 'up') refuse(this.#obs.state.says);
    });
  }

  test(automation: Automation): void {
    this.#needs.tasks.begin(null, async () => {
      const { state, says } = await this.#automations.fire(automation, {
        ...PLACEHOLDERS,
        type: automation.on,
      });
      if (state === 'down') refuse(says);
    });
  }

  /** Called after each change, once the screens have been told. */
  follow(happenings: Happenings): void {
    const { dispatcher, broadcast } = this.#needs.loop();
    const [show, view] = [this.#needs.showName(), broadcast.audienceView];
    // The screens drop what they were holding back, too.
    if (happenings.still || show !== this.#seen?.show) {
      for (const timer of this.#held) clearTimeout(timer);
      this.#held.clear();
    }
    for (const { after = 0, ...bulletin } of this.herald.follow(
      show,
      dispatcher.show.game,
      view,
      happenings,
    )) {
      const timer = setTimeout(() => {
        this.#held.delete(timer);
        this.events.send(bulletin);
        this.#automations.hear(bulletin);
      }, after + AFTER_SCREENS_MS);
      if (after > 0) this.#held.add(timer);
    }
    // So that OBS catches up when it comes back.
    const camera = this.#obs.state.state === 'up' ? screenOnProgram(view) : undefined;
    this.#cutScenes(happenings.events, camera !== this.#seen?.camera ? camera : undefined);
    this.#seen = { show, camera };
    this.#keepLinksUp();
  }

  /** A camera key always cuts. The referee's own cuts don't take OBS away from a scene of the host's. */
  #cutScenes(events: readonly GameEvent[], movedTo: unknown): void {
    const pressed = events.find((event) => 'camera' in event)?.camera;
    const isOnOurs = [SCENES.board, SCENES.scoreboard].includes(this.#obs.current);
    const camera = this.value.obs.followsCamera && (pressed ?? (isOnOurs && movedTo));
    const ofItem =
      events.some(({ type }) => type === 'item.started') && currentIn(this.#needs.order().value)?.scene;
    const scene = ofItem || ((camera === 'board' || camera === 'scoreboard') && SCENES[camera]);
    if (!scene || this.#obs.state.state !== 'up') return;
    this.#obs
      .cutTo(scene)
      .catch(({ message }: Error) =>
        this.#needs.loop().act((dispatcher) => dispatcher.tell('refusal', message)),
      );
  }

  #keepLinksUp(): void {
    const { obs } = this.value;
    const { lan, address } = this.#needs.server();
    this.#osc.listen(this.#oscPort, lan);
    if (obs.isOn !== this.#obs.isOn)
      void this.#obs.connect(obs.isOn ? obs : undefined).then(() => this.#changed());
    if (!obs.isOn || address === null || address === this.#loadersFor) return;
    this.#loadersFor = address;
    writeLoaders(this.#needs.saver.folder, address);
  }

  async #buildIfOwed(call: Parameters<typeof buildScenes>[0]): Promise<void> {
    if (!this.value.obs.owesScenes) return;
    this.#built = await buildScenes(call, {
      boundsOf: this.#needs.boundsOf,
      fileOf: (page) => loaderPath(this.#needs.saver.folder, page),
    });
    this.update({ obs: { ...this.value.obs, owesScenes: false } });
  }

  #changed(): void {
    if (this.#settling) return;
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      this.#needs.loop().act();
    }, SETTLE_MS).unref();
  }
}
