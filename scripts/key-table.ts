import { APP_COMMANDS } from '@shared/desk/commands';
import { GAMES } from '../shared/games';
import { actionsOf, type Action } from '../shared/input/actions';
import { labelChord, type Chord } from '../shared/input/chords';
import { keySheet } from '../shared/input/key-sheet';
import { at, groupsOf } from '../shared/lists';

const MARK = '<!-- The rest is made from the command tables by `npm run docs`. -->';

function code(chord: Chord): string {
  const label = labelChord(chord);
  return label.includes('`') ? `\`\` ${label} \`\`` : `\`${label}\``;
}

/** A variant's first chords side by side, then any second chords likewise. */
function keysCell(variants: (readonly Chord[])[]): string {
  const depth = Math.max(...variants.map((chords) => chords.length));
  return Array.from({ length: depth }, (_, index) =>
    variants
      .flatMap((chords) => chords[index] ?? [])
      .map(code)
      .join(' '),
  ).join(' or ');
}

function section(title: string, actions: Action[]): string {
  const tables = keySheet(actions).map(([group, rows], _index, all) =>
    [
      ...(all.length > 1 ? [`### ${group}`, ''] : []),
      '| Keys | Does | Command id |',
      '| --- | --- | --- |',
      ...rows.map(
        ({ keys, title: does, when, command }) =>
          `| ${keysCell(keys)} | ${does}${when ? ` (${when.toLowerCase()})` : ''} | \`${command}\` |`,
      ),
    ].join('\n'),
  );
  return [`## ${title}`, ...tables].join('\n\n');
}

/** Returns the keys page with its tables regenerated. */
export function withKeyTables(page: string): string {
  const sections = [
    section('Every game', actionsOf(APP_COMMANDS)),
    // A family's games have the same keys.
    ...groupsOf(GAMES, ({ id, family }) => family ?? id).map(([, games]) =>
      section(games.map(({ title }) => title).join(', '), actionsOf(at(games, 0).commands)),
    ),
  ];
  return `${[page.split(MARK)[0]?.trimEnd(), MARK, ...sections].join('\n\n')}\n`;
}
