import { appOn } from './app';
import { folderWith } from './playthrough';

/** Makes the app, with helpers for tests of the evening. */
export function eveningOn(data = folderWith(), flags = {}) {
  const app = appOn(data, flags);
  const screen = app.screen('host');
  const host = () => {
    app.loop.broadcast.join(screen);
    return structuredClone(screen.view.host);
  };
  const onPage = (page: string) => {
    if (host().panel !== page) app.run(page);
    const view = host();
    app.run('close');
    return view;
  };
  const people = () => onPage('people').people.present;
  return {
    ...app,
    host,
    onPage,
    people,
    standings: () =>
      onPage('season').tables.standings.rows.map(({ name, points, wins }) => `${name} ${points}/${wins}`),
    idOf: (name: string) => people().find((person) => person.name === name).id,
    /** The code that the Buzzers page shows for each seat. */
    codes: () => host().phones.codes,
    start: (game: string, names?: string[], mode?: string) =>
      app.run('show.new', { game, mode, setup: { names } }),
    /** Plays a manual WHAMMY! to these scores. The first player with the highest score wins. */
    heat(scores: [string, number][]) {
      this.start(
        'whammy',
        scores.map(([name]) => name),
        'manual',
      );
      scores.forEach(([, amount], index) => app.run('score.set', { player: index + 1, amount }));
      const best = Math.max(...scores.map(([, amount]) => amount));
      app.run('winner.declare', { player: 1 + scores.findIndex(([, amount]) => amount === best) });
    },
  };
}
