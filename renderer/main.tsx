import { createRoot } from 'react-dom/client';
import { OUTPUTS, windowTitle } from '@shared/show/outputs';
import { forwardKeys } from './link/keys';
import { store } from './link/store';
import { loadStageFonts } from './stage/fonts';
import { OutputScreen } from './stage/OutputScreen';
import { watchPictures } from './stage/pictures';
import './stage/theme.css';

const output = OUTPUTS.find((name) => location.pathname === `/${name}`);
document.title = windowTitle(output ?? 'console');

const root = createRoot(document.getElementById('root') as HTMLElement, {
  // A fault in drawing would leave the window blank for the rest of the show.
  onUncaughtError(error) {
    console.error(error);
    setTimeout(() => location.reload(), 1000);
  },
});
const ready = Promise.all([store.connect(), loadStageFonts()]).then(watchPictures);

new PerformanceObserver((list) => {
  if (list.getEntriesByName('first-contentful-paint').length > 0) void store.send({ type: 'drawn' });
}).observe({ type: 'paint' });

if (output) {
  // A click on an audience window must not kill the keyboard.
  forwardKeys();
  void ready.then(() => root.render(<OutputScreen output={output} />));
} else {
  // Loaded apart, so that audience windows never carry the console.
  void Promise.all([import('./console/start'), ready]).then(([{ startConsole }]) => startConsole(root));
}
