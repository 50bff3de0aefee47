import { appOn } from './app';
import { folderWith } from './playthrough';

/** The app, with what a test of the evening asks of it. */
export function eveningOn(data = folderWith(), flags = {}) {
  const app = appOn(data, flags);
  const screen = app.screen('host');
  const host = () => {
    app.loop.broadcast.join(screen);
    return structuredClone(screen.view.host);
  };
  const onPeoplePage = () => {
    if (host().panel !== 'people') app.run('people');
    const { evening } = host();
    app.run('close');
    return evening;
  };
  return {
    ...app,
    host,
    people: () => onPeoplePage().people,
    standings: () => onPeoplePage().standings.map(({ name, points, wins }) => `${name} ${points}/${wins}`),
    idOf: (name: string) => onPeoplePage().people.find((person) => person.name === name).id,
    /** The code that the Buzzers page shows for each seat. */
    codes: () => host().server.seatTokens.slice(0, app.loop.dispatcher.show.seats.length),
    start: (game: string, names?: string[], mode?: string) =>
      app.run('show.new', { game, mode, setup: { names } }),
    /** Plays a manual WHAMMY! that the first of the highest scores wins. */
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
