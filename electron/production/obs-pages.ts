import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeWhole } from '../storage/write-whole';

const ROUTES = {
  board: '/board',
  scoreboard: '/scoreboard',
  monitor: '/monitor',
  strip: '/strip',
  sound: '/strip?sound',
};

export function loaderPath(dataFolder: string, page: keyof typeof ROUTES): string {
  return path.join(dataFolder, 'obs', `${page}.html`);
}

/**
 * A browser source whose first load fails stays blank. So each is a local file, which waits for the app and then goes to it.
 * It reloads as it waits, in case the app comes back on another port.
 */
export function writeLoaders(dataFolder: string, address: string): void {
  for (const [page, route] of Object.entries(ROUTES)) {
    const file = loaderPath(dataFolder, page as keyof typeof ROUTES);
    const text = `<!doctype html><title>Big Board</title><script>
const page = ${JSON.stringify(address + route)};
fetch(page, { mode: 'no-cors' }).then(() => location.replace(page), () => setTimeout(() => location.reload(), 1000));
</script>\n`;
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeWhole(file, text);
  }
}
