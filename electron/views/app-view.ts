import { mapValues } from 'es-toolkit';
import { Bin } from '@shared/desk/bin';
import type { RehearsalPort } from '@shared/desk/services';
import { preferencesIn } from '@shared/desk/settings';
import { optionsAfter } from '@shared/engine/new-game';
import { isCrowds } from '@shared/engine/seats';
import type { Show } from '@shared/engine/show';
import { soundtrackIn } from '@shared/engine/sounds';
import { rosterOf } from '@shared/evening/people/seating';
import { winningInWords, winningsOf } from '@shared/evening/tables/winnings';
import { kindsOf } from '@shared/formats/files';
import { ALL_FORMATS, GAMES } from '@shared/games';
import type { Standing } from '@shared/kit/results';
import type { DisplaysView } from '@shared/protocol/displays';
import { CROWD_SCREENS, type Presentation } from '@shared/protocol/presentation';
import type { LinksView } from '@shared/protocol/production';
import type { AppView, EveningView, ServerView } from '@shared/protocol/views';
import { CrowdLink } from '../crowd/crowd-link';
import { Forecaster } from '../evening/forecaster';
import type { ShowManager } from '../evening/show-manager';
import type { Simulations } from '../evening/simulations';
import type { Tasks } from '../evening/tasks';
import type { Wording } from '../evening/wording';
import type { Exhibits } from '../library/exhibits';
import type { ExhibitsInUse } from '../library/exhibits-in-use';
import type { FileService } from '../library/file-service';
import type { MediaLibrary } from '../library/media-library';
import type { QuestionStore } from '../library/question-store';
import type { DiskWatch } from '../storage/disk-watch';
import { EveningStore } from '../storage/evening-store';
import { RecordsStore } from '../storage/records-store';
import { Saver } from '../storage/saver';
import { SeasonStore } from '../storage/season-store';
import type { SettingsStore } from '../storage/settings-store';
import { itemOnAirOf, type OrderParts, orderViewOf } from './order-views';
import { championsOnAir, seasonOnAir, seasonViewOf } from './season-views';
import { unreadyOf } from './unready';

/** The parts that screens are told about. */
export interface Parts extends OrderParts {
  rehearsal: Pick<RehearsalPort, 'isOn'>;
  shows: Pick<ShowManager, 'dispatcher' | 'name' | 'warning' | 'setup'>;
  settings: Pick<SettingsStore, 'value' | 'soundOn'>;
  evening: Pick<EveningStore, 'value' | 'showing' | 'standings' | 'seated'>;
  records: Pick<RecordsStore, 'tablesOf'>;
  season: Pick<SeasonStore, 'value'>;
  forecaster: Pick<Forecaster, 'view' | 'onAir'>;
  saver: Pick<Saver, 'alarm' | 'damage' | 'warnings'>;
  bin: Pick<Bin, 'label'>;
  media: Pick<MediaLibrary, 'files' | 'problems' | 'unused'>;
  wording: Pick<Wording, 'localeFor' | 'messages'>;
  questions: Pick<QuestionStore, 'problems'>;
  files: Pick<FileService, 'view' | 'previews' | 'loadWarnings' | 'storedShows'>;
  tasks: Pick<Tasks, 'busy'>;
  exhibits: Pick<Exhibits, 'view'>;
  exhibitsInUse: Pick<ExhibitsInUse, 'toTry'>;
  disk: Pick<DiskWatch, 'warnings'>;
  outputs: { view: DisplaysView; warnings: string[] };
  server: { view: ServerView; forGuests: string };
  crowd: Pick<CrowdLink, 'onAir' | 'report'>;
  links: { view: LinksView };
  simulations: Pick<Simulations, 'view'>;
  run: Pick<AppView, 'seed' | 'headless' | 'dataFolder'>;
}

const MOST_ON_AIR = 60;

/** Once anyone has played, it leaves out those who haven't. */
function onAir(standings: Standing[]): Standing[] {
  const played = standings.filter(({ games, points }) => games > 0 || points !== 0);
  return (played.length === 0 ? standings : played).slice(0, MOST_ON_AIR);
}

const EDITABLE = kindsOf(ALL_FORMATS).flatMap((kind) => {
  const editing = ALL_FORMATS.find((format) => format.kind === kind && format.editing)?.editing;
  return editing ? { kind, ...editing } : [];
});

const GAME_VIEWS = GAMES.map((game) => ({
  id: game.id,
  title: game.title,
  blurb: game.blurb,
  modes: game.modes,
  standardOptions: optionsAfter(game, undefined),
  presets: game.options?.presets ?? [],
}));

function crowdOnScreens(
  { crowd, server, settings, shows }: Pick<Parts, 'crowd' | 'server' | 'settings' | 'shows'>,
  showing: string | null,
): Presentation['crowd'] {
  const { open } = settings.value.crowd;
  if (!open && crowd.onAir.count === 0 && !isCrowds(shows.dispatcher.show)) return null;
  return {
    ...crowd.onAir,
    open,
    address: `${server.forGuests}/join`,
    showing: CROWD_SCREENS.find((screen) => showing === `crowd-${screen}`) ?? null,
  };
}

export function presentationOf({
  settings,
  shows,
  media,
  evening,
  records,
  exhibits,
  wording,
  order,
  rehearsal,
  season,
  forecaster,
  crowd,
  server,
}: Parts): Presentation {
  const item = itemOnAirOf(order);
  const showing = item ? item.kind : evening.showing;
  const { game, state } = shows.dispatcher.show;
  const { theme, brand, keepers } = settings.value;
  const { title, holding, holdingText, reducedFlashing, musicVolume, effectsVolume } = settings.value;
  const { sounds } = soundtrackIn(game);
  return {
    title,
    holding,
    holdingText,
    reducedFlashing,
    dress: { theme, brand, colors: game.colors ?? {}, look: game.look?.(state) },
    locale: wording.localeFor(game),
    volumes: settings.soundOn ? { music: musicVolume, effects: effectsVolume } : { music: 0, effects: 0 },
    channels: mapValues(sounds, ({ channel }) => channel),
    streamed: Object.keys(sounds).filter((name) => sounds[name]?.streamed),
    ...media.files,
    exhibit: exhibits.view,
    explanation:
      (settings.value.explainOnAir && !item && shows.dispatcher.show.step.onAir?.explanation) || null,
    records: records.tablesOf(game.id, shows.name),
    item,
    scene: order.visit?.at ?? 0,
    isOver: order.visit?.item === null && order.visit.show === shows.name,
    rehearsal: rehearsal.isOn,
    crowd: crowdOnScreens({ crowd, server, settings, shows }, evening.showing),
    chances: forecaster.onAir,
    champions: championsOnAir({ season, evening, shows }),
    season: seasonOnAir({ season, evening }, showing),
    bracket: showing === 'bracket' ? order.bracket : null,
    standings: showing === 'standings' ? onAir(evening.standings) : null,
    winnings:
      showing === 'winnings'
        ? winningsOf(evening.value, keepers)
            .slice(-MOST_ON_AIR)
            .map((each) => ({ name: each.name, text: winningInWords(each) }))
        : null,
  };
}

/** As after a correction of an earlier game, or a change in who keeps their winnings. */
function overdrawn({ game, state }: Show): string[] {
  return (game.prizes?.stock(state) ?? []).flatMap(({ name, quantity = 0, left = 0 }) =>
    left < 0
      ? `${quantity - left} of ${name} have been won tonight, and there ${quantity === 1 ? 'is' : 'are'} only ${quantity}. See Prizes and winnings.`
      : [],
  );
}

function warningsOf(
  { settings, evening, saver, shows, disk, outputs, media, questions }: Parts,
  server: ServerView,
): string[] {
  return [
    ...saver.damage,
    settings.value.holding && 'The holding screen is up. Clocks and computers wait until you lift it.',
    evening.showing === 'standings' && 'The standings are covering the scoreboard. People takes them down.',
    evening.showing === 'winnings' &&
      'Who won what is covering the scoreboard. People, then Prizes and winnings, takes it down.',
    evening.showing === 'bracket' && 'The bracket is covering the scoreboard. Running order takes it down.',
    evening.showing?.startsWith('season') &&
      'The season is covering the scoreboard. Prepare, then Season, takes it down.',
    evening.showing?.startsWith('crowd') &&
      'The crowd is covering the scoreboard. Its lit button takes it down, and so does a new question.',
    settings.value.crowd.open &&
      !server.lan &&
      !server.publicUrl &&
      'No phone can join the crowd until you open to this network, under Connect.',
    ...overdrawn(shows.dispatcher.show),
    shows.warning,
    ...saver.warnings,
    ...disk.warnings,
    ...outputs.warnings,
    server.problem,
    ...media.problems,

    ...questions.problems,
  ].filter((text) => typeof text === 'string');
}

function eveningViewOf({ evening, shows }: Parts): EveningView {
  const { people, points, played } = evening.value;
  const isShown = ['people', 'new-show', 'order', 'start'].includes(shows.dispatcher.panel ?? '');
  return {
    people: isShown ? people : [],
    standings: isShown ? evening.standings : [],
    roster: isShown ? rosterOf(evening.value, evening.seated) : [],
    seated: evening.seated,
    points,
    played: played.filter(({ placings }) => placings.length > 0).length,
  };
}

export function appViewOf(parts: Parts): AppView {
  const { settings, shows, files } = parts;
  const server = parts.server.view;

  const {
    panel,
    show: { game, state },
  } = shows.dispatcher;
  return {
    ...parts.run,
    messages: panel === 'words' ? parts.wording.messages() : [],
    winnings: panel === 'winnings' ? winningsOf(parts.evening.value, settings.value.keepers) : [],
    stock: (panel === 'winnings' && game.prizes?.stock(state)) || [],
    clipsTitle: game.clips?.title ?? null,
    preferences: preferencesIn(settings.value),
    presets: settings.value.presets,
    order: orderViewOf(parts, panel),
    oneScreen: settings.value.oneScreen,
    setup: shows.setup,
    soundOn: settings.soundOn,
    games: GAME_VIEWS,
    evening: eveningViewOf(parts),
    putBack: parts.bin.label,

    editable: EDITABLE,
    pictureSlots: { logo: 'Logo', ...game.pictures },
    soundSlots: mapValues(soundtrackIn(game).sounds, ({ title }) => title),
    alarm: parts.saver.alarm,
    warnings: warningsOf(parts, server),
    server,
    displays: parts.outputs.view,
    shows: parts.files.storedShows,
    currentShow: settings.value.currentShow,
    library: files.view,
    busy: parts.tasks.busy,
    preview: files.previews.view,
    simulation: parts.simulations.view,
    forecast: parts.forecaster.view,
    season: seasonViewOf(parts),
    links: parts.links.view,
    crowd: { ...parts.crowd.report, rules: settings.value.crowd },
    unready: unreadyOf(parts),
  };
}
