import { pick } from 'es-toolkit';
import { Dispatcher } from '@shared/desk/dispatcher';
import type { OutputsPort } from '@shared/desk/services';
import { Progress } from '@shared/evening/order/lead';
import { OrderRunner } from '@shared/evening/order/runner';
import { Tonight } from '@shared/evening/tonight';
import type { CrowdThread } from './crowd/messages';
import { Phones } from './crowd/phones';
import type { ViewSource } from './evening/broadcast';
import { firstEvening } from './evening/first-evening';
import { Forecaster, type ForecasterNeeds } from './evening/forecaster';
import { audienceHasScreens, OffAir } from './evening/off-air';
import { ShowLoop } from './evening/show-loop';
import { Simulations } from './evening/simulations';
import { keepInStep } from './evening/upkeep';
import { Wording } from './evening/wording';
import type { Flags } from './flags';
import { dress, obeyFlags, packsIn } from './launch';
import { type JobOrder, type JobResult, jobRunner } from './library/jobs';
import { Materials } from './library/materials';
import { QuestionStore } from './library/question-store';
import { TICKET_PATH } from './library/tickets';
import { createLibrary, type LibraryNeeds } from './library/wiring';
import type { Staging } from './production/obs-scenes';
import { Production } from './production/production';
import { EventStream } from './server/event-stream';
import { servePage } from './server/pages';
import { ShowServer } from './server/server';
import { finishAdopting } from './standby/adopt';
import { fetchMedia } from './standby/calls';
import { routesOf } from './standby/routes';
import { Standby } from './standby/standby';
import { diskLibrary } from './storage/disk';
import { DiskArchive } from './storage/disk-archive';
import type { Storage } from './storage/open';
import { realOutside } from './storage/outside';
import { HostViews } from './views/host-view';
import type { Parts } from './views/parts';
import { StageViews } from './views/stage-view';

/** The services that need Electron. Everything else runs on Node alone. */
export interface Platform extends Pick<LibraryNeeds, 'desktop'> {
  perform: (order: JobOrder) => Promise<JobResult>;
  outputs: OutputsPort & Parts['outputs'] & Pick<Staging, 'boundsOf'>;
  forecast: ForecasterNeeds['work'];
  startCrowd: () => CrowdThread;
  quit(): void;
  version: string;
}

export type App = ReturnType<typeof createApp>;

/** The one place where the parts are wired together. Each is made from those above it. */
export function createApp(flags: Flags, storage: Storage, platform: Platform) {
  const { folders, saver, settings } = storage;
  const { outputs } = platform;
  finishAdopting(storage);
  const disk = diskLibrary(folders.shippedData);
  const questions = new QuestionStore(saver, disk);
  const run = jobRunner(folders, platform.perform);
  const materials = new Materials({ ...storage, questions, run });
  const archive = new DiskArchive(storage, disk, realOutside(flags.seed, questions));
  const evening = firstEvening(archive, storage, flags.evening);
  const hasPack = packsIn(flags).length > 0;
  if (!hasPack) dress(evening, flags);
  const wording = new Wording(evening.dressing, folders.shippedData);
  const reportDamage = (text: string): void => saver.reportDamage(text);
  const tonight = new Tonight(
    { archive, library: disk, supplier: materials, reportDamage },
    evening,
    flags.rehearsal || hasPack ? undefined : flags.newShow,
  );

  const dispatcher = new Dispatcher({ tonight, progress: new Progress(tonight), settings });
  const loop = new ShowLoop(dispatcher);
  const offAir = new OffAir(tonight);
  keepInStep(loop, tonight, wording, offAir);
  const library = createLibrary({
    ...storage,
    ...platform,
    tonight,
    loop,
    questions,
    materials,
    archive,
    run,
  });
  const forecaster = new Forecaster({
    show: () => tonight.show,
    work: platform.forecast,
    publish: () => void loop.act(),
  });
  const simulations = new Simulations(loop);
  const phones = new Phones({
    tonight,
    loop,
    settings,
    sequence: saver.sequence,
    startThread: platform.startCrowd,
    pictureAt: (file) => library.pictures.addressOf(file),
  });
  const events = new EventStream();

  /** A page's request, from a window or a browser. */
  const answer = async (request: Request): Promise<Response> => {
    const { pathname } = new URL(request.url);
    if (standby.followed && (pathname.startsWith(TICKET_PATH) || pathname.startsWith('/media/')))
      return fetchMedia(standby.followed, request);
    if (pathname.startsWith(TICKET_PATH)) return library.tickets.serve(request);
    return pathname.startsWith('/files/')
      ? library.routes.fetch(request)
      : servePage(request, folders, library.media);
  };
  const server = new ShowServer({ loop, settings, tonight, phones, events, answer }, flags);
  const standby = new Standby({
    ...storage,
    tonight,
    archive,
    loop,
    server,
    media: library.media,
    version: platform.version,
  });

  const boundsOf: Staging['boundsOf'] = (output) => outputs.boundsOf(output);
  const production = new Production(
    { folder: folders.data, settings, tonight, loop, events, server, boundsOf },
    flags.oscPort,
  );

  dispatcher.serve({
    ...storage,
    ...pick(library, ['files', 'exports', 'player', 'media']),
    banks: library.files.banks,
    order: new OrderRunner(tonight, dispatcher),
    rememberOpen: (id, by) => settings.update({ evening: id }, by),
    quit: () => platform.quit(),
    tonight,
    archive,
    wording,
    outputs,
    simulations,
    server,
    standby,
    production,
  });
  const loaded = obeyFlags(flags, library.context);
  standby.prepare(flags.standby);
  offAir.hasScreens = () => audienceHasScreens(outputs.view, server.view);

  const parts = {
    ...storage,
    tonight,
    archive,
    loop,
    library,
    wording,
    forecaster,
    simulations,
    phones,
    server,
    standby,
    production,
    outputs,
    offAir,
    run: { seed: flags.seed ?? null, headless: flags.headless, dataFolder: folders.data },
  };
  const stage = new StageViews(parts);
  const host = new HostViews(parts, stage);
  loop.follow('The crowd', () => phones.follow(server.lan));
  loop.follow('The other programs', (news) => production.follow(news));
  loop.follow('The chances of winning', () => forecaster.follow());
  loop.follow('The standby', () => standby.feed?.follow());
  const own: ViewSource = {
    now: () => loop.now(),
    stageView: () => stage.stage(),
    audienceView: (whole) => stage.audience(whole),
    hostView: () => host.view(),
  };
  loop.start(standby.pictures.insteadOf(own, () => !settings.leads));

  /** Begins to watch the disk and to listen, once the files that flags name are in. */
  const start = async (): Promise<void> => {
    await loaded;
    if (flags.mute) settings.mute();
    loop.act();
    await Promise.all([library.disk.start(), server.start(routesOf(standby, storage))]);
    await standby.start();
  };
  return { ...parts, events, loaded, answer, start };
}
