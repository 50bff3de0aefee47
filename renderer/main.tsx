import { LINK_GLOBAL, type Link } from '@shared/protocol/link';
import { HOST_PAGES, PAGE_LABELS, SCREEN_PAGES, windowTitle } from '@shared/protocol/outputs';
import { autorun } from 'mobx';
import { forwardKeys } from './link/keys';
import { createLastingRoot } from './link/reload';
import { IN_WINDOW } from './link/served';
import { store } from './link/store';
import { loadStageFonts } from './stage/fonts';
import { wearLook } from './stage/look';
import type { ReactNode } from 'react';
import { AudienceScreen } from './stage/AudienceScreen';
import { Fitted } from './stage/Fitted';
import { watchOwnMedia } from './stage/own-media';
import './stage/theme.css';

const page = [...SCREEN_PAGES, ...HOST_PAGES].find((name) => location.pathname === `/${name}`) ?? 'console';
const asked = new URLSearchParams(location.search);
document.title = page === 'monitor' ? windowTitle(page) : `Big Board - ${PAGE_LABELS[page]}`;

const root = createLastingRoot();

async function connect(): Promise<void> {
  const link = IN_WINDOW
    ? (Reflect.get(window, LINK_GLOBAL) as Link)
    : (await import('./link/browser-link')).browserLink(page, (connected) => store.setConnected(connected));
  await Promise.all([store.connect(link), loadStageFonts()]);
  autorun(() => wearLook(store.audience.presentation));
  await loadStageFonts();
  watchOwnMedia();
}

// Each kind of page is loaded apart, so that audience windows never carry the console.
if (page === 'console' || page === 'host' || page === 'marker') {
  void Promise.all([import('./console/start'), connect()]).then(([start]) =>
    page === 'console' ? start.startConsole(root, asked.has('sound')) : start.startTablet(root, page),
  );
} else {
  document.documentElement.toggleAttribute('data-transparent', page === 'strip' || asked.has('transparent'));
  // A click on an audience window must not kill the keyboard.
  if (IN_WINDOW) forwardKeys();
  const fitted = (screen: ReactNode): ReactNode => (
    <Fitted label={PAGE_LABELS[page]} margin={Number(asked.get('margin'))} isMirrored={asked.has('mirror')}>
      {screen}
    </Fitted>
  );
  if (page === 'prompter' || page === 'crew')
    void Promise.all([import('./presenter/Backstage'), connect()]).then(([{ Backstage }]) =>
      root.render(fitted(<Backstage page={page} />)),
    );
  else
    void connect().then(async () => {
      root.render(
        fitted(
          <AudienceScreen page={page} seats={Number(asked.get('seats'))} withStrip={asked.has('strip')} />,
        ),
      );
      if (asked.has('sound')) (await import('./stage/sound')).startSound();
    });
}
