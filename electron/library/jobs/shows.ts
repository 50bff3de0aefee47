import { recordSchema } from '@shared/engine/history';
import { findGame } from '@shared/games';
import { plural } from '@shared/kit/money';
import type { StoredShow } from '@shared/protocol/views';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { causeOf } from '../../storage/failures';
import type { Folders } from '../../storage/folders';
import { isLaterVersion } from '../../storage/journal-format';
import { parseAs } from '../../storage/json';
import { namesIn } from '../../storage/disk';
import { unframe } from '../../storage/line-frame';
import { SHOW_NAME } from '../../storage/show-archive';

const MOST_LISTED = 200;

function describeShow(folder: string, name: string): StoredShow | undefined {
  const [, day, hour, minute, id = ''] = SHOW_NAME.exec(name) ?? [];
  const game = findGame(id);
  const summary = { name, started: `${day} ${hour}:${minute}`, game: game?.title ?? id };
  try {
    const lines = readFileSync(path.join(folder, name), 'utf8').trimEnd().split('\n');
    if (!game || isLaterVersion(lines[0] ?? '', game))
      return { ...summary, contents: 'Saved by a later version' };
    if (lines.length < 2) return undefined;
    const last = parseAs(recordSchema, unframe(lines.at(-1) ?? ''));
    return {
      ...summary,
      contents: `${plural(lines.length - 1, 'action')}${last ? `, ending with: ${last.label}` : ''}`,
    };
  } catch (failure) {
    return { ...summary, contents: `Can't be read: ${causeOf(failure)}` };
  }
}

/** Newest first, without those in which nothing happened. */
export function listShows({ data }: Pick<Folders, 'data'>): StoredShow[] {
  const folder = path.join(data, 'shows');
  return namesIn(folder)
    .filter((name) => SHOW_NAME.test(name))
    .toReversed()
    .slice(0, MOST_LISTED)
    .flatMap((name) => describeShow(folder, name) ?? []);
}
