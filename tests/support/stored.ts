import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { eveningOn } from './evening';
import { folderWith } from './playthrough';

/** What the app finds in a copy of a data folder: something of every stored file, and each show back to its start. */
export async function heldIn(folder: string) {
  const data = folderWith();
  cpSync(folder, data, { recursive: true });
  const app = eveningOn(data);
  app.run('season');
  const { warnings, order, links, season } = app.host();
  app.run('close');
  const { title, language, currency } = app.settings.value;
  const { leaders, teams } = await app.crowd.get({ type: 'summary' });
  const evening = {
    warnings,
    settings: { title, language, currency },
    standings: app.standings(),
    season: season.page.table,
    crowd: { leaders, teams },
    order: order.rows.map((row) => [row.kind, row.title, row.minutes]),
    automations: links.automations.map(({ on, delayMs, deed }) => ({ on, delayMs, deed })),
  };

  const shows = readdirSync(path.join(folder, 'shows')).map((name) => {
    app.run('show.reopen', { name });
    const { show } = app.loop.dispatcher;
    const steps = [];
    for (; show.undoLabel; app.run('undo'))
      steps.push([
        show.undoLabel,
        ...app.loop.broadcast.audienceView.podiums.map((player) => `${player.name} ${player.score}`),
      ]);
    return { name, steps };
  });
  return { ...evening, shows };
}
