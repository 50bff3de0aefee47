import { store } from '../link/store';

export interface Tab {
  panel: string;
  /** The command that opens it. */
  command: string;
  label: string;
}

export interface Workspace {
  title: string;
  tabs: readonly Tab[];
}

const tab = (label: string, panel: string, command = panel): Tab => ({ label, panel, command });

export const PREPARE: Workspace = {
  title: 'Prepare',
  tabs: [
    tab('Running order', 'order'),
    tab('People', 'people'),
    tab('Standings', 'season'),
    tab('Prizes', 'winnings'),
    tab('Files', 'files', 'files.choose'),
    tab('Edit', 'editor'),
    tab('Look', 'look'),
    tab('Language and money', 'words'),
    tab('Media and sound', 'settings'),
  ],
};

export const CONNECT: Workspace = {
  title: 'Connect',
  tabs: [
    tab('Screens', 'displays'),
    tab('Phones and buzzers', 'buzzers'),
    tab('The crowd', 'crowd'),
    tab('Presenter and OBS', 'remote'),
    tab('Lights and buttons', 'links'),
    tab('Keys', 'keymap', 'keys.edit'),
    tab('Standby', 'standby'),
    tab('Pre-show check', 'pre-show'),
  ],
};

/** The Live workspace's pages open over the game's controls. */
export const LIVE: Workspace = {
  title: 'Live',
  tabs: [
    tab('New show', 'new-show', 'show.new'),
    tab('Earlier shows', 'shows'),
    tab('Log', 'log'),
    tab('Key sheet', 'keys', 'key-sheet'),
  ],
};

/** The main process knows only which page is open, so the workspace is worked out from that. */
export function currentWorkspace(): Workspace {
  const open = store.host.panel === 'preview' ? 'files' : store.host.panel;
  return [PREPARE, CONNECT].find(({ tabs }) => tabs.some(({ panel }) => panel === open)) ?? LIVE;
}

/** Opens a page. Unlike the page's key, this doesn't close it if it is already open. */
export function openPage(panel: string): void {
  const { command = panel } =
    [PREPARE, CONNECT, LIVE].flatMap(({ tabs }) => tabs).find((each) => each.panel === panel) ?? {};
  if (store.host.panel !== panel) void store.send({ type: 'command', id: command });
}
