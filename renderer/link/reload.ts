import { createRoot, type Root } from 'react-dom/client';

/** Reloads once the app answers. Reloading sooner would leave a browser on its own error page. */
function reloadSoon(): void {
  setTimeout(
    () =>
      void fetch(location.href).then(
        ({ status }) => (status < 500 ? location.reload() : reloadSoon()),
        reloadSoon,
      ),
    1000,
  );
}

/** The page's root, which comes back by itself from a fault. */
export function createLastingRoot(): Root {
  // The app can stop just as a page is fetching its scripts.
  addEventListener('vite:preloadError', reloadSoon, { once: true });
  return createRoot(document.getElementById('root') as HTMLElement, {
    // A fault in drawing would leave the window blank for the rest of the show.
    onUncaughtError(error) {
      console.error(error);
      reloadSoon();
    },
  });
}
