import { standingsOf } from '@shared/app/evening';
import { preferencesIn } from '@shared/app/settings';
import { soundtrackIn } from '@shared/engine/sounds';
import { kindsOf } from '@shared/formats/files';
import { ALL_FORMATS, GAMES } from '@shared/games';
import { mapValues } from '@shared/lists';
import type { DisplaysView } from '@shared/protocol/displays';
import type { Presentation } from '@shared/protocol/presentation';
import type { AppView, ServerView } from '@shared/protocol/views';
import type { FileService } from '../files/file-service';
import type { DiskWatch } from '../storage/disk-watch';
import type { MediaLibrary } from '../storage/media-library';
import type { QuestionStore } from '../storage/question-store';
import type { ResultsStore } from '../storage/results-store';
import type { SettingsStore } from '../storage/settings-store';
import type { ShowManager } from './show-manager';
import type { Simulations } from './simulations';

/** The parts that screens are told about. */
export interface Parts {
  shows: Pick<ShowManager, 'dispatcher' | 'roster' | 'stored' | 'warning'>;
  settings: Pick<SettingsStore, 'value' | 'soundOn' | 'warning'>;
  results: Pick<ResultsStore, 'evening' | 'showing' | 'view' | 'problems'>;
  media: Pick<MediaLibrary, 'files' | 'problems'>;
  questions: Pick<QuestionStore, 'problems'>;
  files: Pick<FileService, 'listed' | 'previews' | 'loadWarnings'>;
  disk: Pick<DiskWatch, 'alarm' | 'warnings'>;
  outputs: { view: DisplaysView; warnings: string[] };
  server: { view: ServerView };
  simulations: Pick<Simulations, 'view'>;
  run: Pick<AppView, 'seed' | 'headless' | 'dataFolder'>;
}

const EDITABLE = kindsOf(ALL_FORMATS).flatMap((kind) => {
  const editing = ALL_FORMATS.find((format) => format.kind === kind && format.editing)?.editing;
  return editing ? { kind, ...editing } : [];
});

export function presentationOf({ settings, shows, media, results }: Parts): Presentation {
  const { title, holding, holdingText, reducedFlashing, musicVolume, effectsVolume } = settings.value;
  return {
    title,
    holding,
    holdingText,
    reducedFlashing,
    volumes: settings.soundOn ? { music: musicVolume, effects: effectsVolume } : { music: 0, effects: 0 },
    channels: mapValues(soundtrackIn(shows.dispatcher.show.game).sounds, ({ channel }) => channel),
    ...media.files,
    ...results.view,
  };
}

function warningsOf(
  { settings, results, shows, disk, outputs, media, questions }: Parts,
  server: ServerView,
): string[] {
  return [
    settings.value.holding && 'The holding screen is up. Clocks and computers wait until you lift it.',
    results.showing && 'The standings are covering the scoreboard. Games takes them down.',
    shows.warning,
    settings.warning,
    ...disk.warnings,
    ...outputs.warnings,
    server.problem,
    ...media.problems,
    ...results.problems,
    ...questions.problems,
  ].filter((text) => typeof text === 'string');
}

function unreadyOf({ shows, files, disk, questions, media }: Parts): AppView['unready'] {
  const { show, panel } = shows.dispatcher;
  if (panel !== 'pre-show') return { files: [], media: [] };
  const shortages = show.game.files?.shortages(show.state, show.questions) ?? [];
  return {
    files: [...files.loadWarnings, ...disk.warnings, ...shortages, ...questions.problems],
    media: media.problems,
  };
}

export function appViewOf(parts: Parts): AppView {
  const { settings, shows, files } = parts;
  const server = parts.server.view;
  const { evening } = parts.results;
  const { game, state } = shows.dispatcher.show;
  return {
    ...parts.run,
    preferences: preferencesIn(settings.value),
    presets: settings.value.presets.filter((preset) => preset.game === game.id),
    soundOn: settings.soundOn,
    games: GAMES.map(({ id, title, blurb }) => ({ id, title, blurb })),
    evening: {
      players: evening.players,
      roster: shows.dispatcher.panel === 'new-show' ? shows.roster : [],
      standings: standingsOf(evening),
      played: evening.played.length,
    },
    gameFiles: { kinds: kindsOf(game.files?.formats ?? []), inUse: game.files?.inUse(state) ?? [] },
    editable: EDITABLE,
    pictureSlots: { logo: 'Logo', ...game.pictures },
    soundSlots: mapValues(soundtrackIn(game).sounds, ({ title }) => title),
    alarm: parts.disk.alarm,
    warnings: warningsOf(parts, server),
    server,
    displays: parts.outputs.view,
    shows: shows.stored,
    currentShow: settings.value.currentShow,
    files: files.listed,
    preview: files.previews.view,
    simulation: parts.simulations.view,
    unready: unreadyOf(parts),
  };
}
