import { app, Menu, protocol, session } from 'electron';
import { availableParallelism } from 'node:os';
import type { Fitting } from '@shared/protocol/displays';
import { isBackstage, type Screen, type ScreenName, screenOf } from '@shared/protocol/outputs';
import { featuresToDisable, menuOn } from '../systems';

const SCHEME = 'big-board';
const DEVELOPING = !app.isPackaged && process.env.ELECTRON_RENDERER_URL;
const site = (name: string): string => DEVELOPING || `${SCHEME}://${name}`;
/** Each site has one process. Sharing saves memory, but more than two pages take over a second to come back from a crash. */
const ORIGINS = {
  console: site('app'),
  stage: site('stage'),
  wings: site('wings'),
  lecterns: site('lecterns'),
  backstage: site('backstage'),
};

function originOf(screen: Screen | 'console'): string {
  if (screen === 'console') return ORIGINS.console;
  if (screen === 'board' || screen === 'program') return ORIGINS.stage;
  if (screen === 'scoreboard' || screen === 'monitor') return ORIGINS.wings;
  return isBackstage(screen) ? ORIGINS.backstage : ORIGINS.lecterns;
}

export function pageAddress(
  name: ScreenName,
  { margin = 0, mirror = false, seats = 0 }: Partial<Fitting> = {},
): string {
  const query = [margin > 0 && `margin=${margin}`, mirror && 'mirror', seats > 0 && `seats=${seats}`]
    .filter(Boolean)
    .join('&');
  return `${originOf(screenOf(name))}/${screenOf(name)}${query && `?${query}`}`;
}

export function isOurPage(address: string | undefined): boolean {
  return Object.values(ORIGINS).some((origin) => address?.startsWith(`${origin}/`));
}

/** The part of the set-up that Electron takes only before it is ready. */
export function prepareWindows(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: {
        standard: true,
        secure: true,
        supportFetchAPI: true,
        corsEnabled: true,
        codeCache: true,
        stream: true,
      },
    },
  ]);
  // A covered output must keep drawing, or it freezes in a capture.
  app.commandLine.appendSwitch('disable-features', featuresToDisable(process.platform).join());
  app.commandLine.appendSwitch('disable-backgrounding-occluded-windows');
  // Our pages use no network, so its service needs no process of its own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('process-per-site');
  // A page's code runs in short bursts. Optimising it in the background takes a core just as a key is being drawn.
  app.commandLine.appendSwitch('js-flags', '--no-maglev --no-turbofan');
  // Chromium would raster on one of two cores, and the outputs would wait in line.
  if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2');

  const menu = menuOn(process.platform);
  Menu.setApplicationMenu(menu && Menu.buildFromTemplate(menu));

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    // Reloading is how `npm run dev` shows an edit; nothing else may navigate.
    contents.on('will-navigate', (event) => event.url !== contents.getURL() && event.preventDefault());
  });
}

/** Chromium asks for MIDI's system messages even when a page wants none. */
const REQUESTS_ALLOWED = ['clipboard-sanitized-write', 'midi', 'midiSysex'];
/** The media check lets the console name the audio devices. Requests to use a microphone are still denied. */
const CHECKS_ALLOWED = new Set(['media', 'speaker-selection', ...REQUESTS_ALLOWED]);

export function servePages(serve: (request: Request) => Promise<Response>): void {
  protocol.handle(SCHEME, async (request) => {
    const response = request.method === 'OPTIONS' ? new Response() : await serve(request);
    // Under `npm run dev` the pages come from another origin.
    response.headers.set('Access-Control-Allow-Headers', 'Authorization');
    response.headers.set('Access-Control-Allow-Origin', ORIGINS.console);
    return response;
  });
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(REQUESTS_ALLOWED.includes(permission)),
  );
  defaultSession.setPermissionCheckHandler(
    (contents, permission) => CHECKS_ALLOWED.has(permission) && isOurPage(contents?.getURL()),
  );
}
