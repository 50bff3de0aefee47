import type { DisplayFacts } from '@shared/protocol/displays';
import { openStillPage } from './still-page';

const SIZE = 320;
const SHOWN_MS = 3000;

/** Shows each display its number on the console's map, for a moment. */
export function identifyDisplays(displays: readonly DisplayFacts[]): void {
  displays.forEach(({ bounds: { x, y, width, height } }, index) => {
    const page = `<body style="margin:0;overflow:hidden;background:#ffd23f;color:#12082e;font:900 260px/${SIZE}px sans-serif;text-align:center">${index + 1}`;
    const place = {
      x: Math.round(x + (width - SIZE) / 2),
      y: Math.round(y + (height - SIZE) / 2),
      width: SIZE,
      height: SIZE,
    };
    void openStillPage(page, {
      ...place,
      title: `Display ${index + 1}`,
      frame: false,
      focusable: false,
      alwaysOnTop: true,
      skipTaskbar: true,
    }).then((window) => {
      window.setAlwaysOnTop(true, 'screen-saver');
      window.showInactive();
      setTimeout(() => window.destroy(), SHOWN_MS);
    });
  });
}
