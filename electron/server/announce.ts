import { PAGE_LABELS, PUBLIC_PAGES } from '@shared/protocol/outputs';
import type { ServerView } from '@shared/protocol/views';
import path from 'node:path';

/** What the terminal is told at the start. Output that is not a terminal may be a log, and never gets the token. */
export function announcement(
  { address, problem, network, token, publicUrl }: ServerView,
  headless: boolean,
  dataFolder: string,
): string {
  if (address === null) return problem ?? '';
  const elsewhere = network.map((each) => `On this network (${each.adapter}) it is at ${each.address}`);
  if (publicUrl) elsewhere.push(`Remote players find it at ${publicUrl}`);
  if (!headless) return [`Big Board is running. Its server is at ${address}`, ...elsewhere].join('\n');

  const signIn = process.stdout.isTTY ? `?token=${encodeURIComponent(token)}` : '';
  const line = (page: keyof typeof PAGE_LABELS, query = ''): string =>
    `  ${PAGE_LABELS[page].padEnd(18)}${address}/${page}${query}`;
  const where = process.env.BIG_BOARD_TOKEN ? 'BIG_BOARD_TOKEN' : path.join(dataFolder, 'settings.json');
  return [
    'Big Board is running with no windows. Open these in a browser:',
    line('console', signIn),
    line('host', signIn),
    ...PUBLIC_PAGES.filter((page) => !/^lectern\/[2-9]/.test(page)).map((page) => line(page)),
    ...elsewhere,
    ...(signIn ? [] : [`The console asks for the host's token, which is in ${where}.`]),
  ].join('\n');
}
