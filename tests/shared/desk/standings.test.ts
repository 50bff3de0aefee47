import { expect, test } from 'vitest';
import { NEW_EVENING } from '@shared/evening/evening';
import { eveningAsCsv } from '@shared/evening/tables/csv';
import { standingsOf } from '@shared/evening/tables/standings';
import { placed } from '@shared/kit/results';
import { Table as Jotto } from '../games/jottomania/table';
import { Table as Grid } from '../games/tik-tak-kno/table';

let shows = 0;
const played = (title: string, placings, computers: string[] = []) => ({
  show: String(++shows),
  title,
  placings: placings.map((placing) => ({
    ...placing,
    person: null,
    computer: computers.includes(placing.name),
  })),
});
const game = (title: string, scores: Record<string, number>) =>
  played(title, placed(Object.entries(scores).map(([name, score]) => ({ name, score }))));
const table = (...games) =>
  standingsOf({ ...NEW_EVENING, played: games }).map(
    ({ place, name, points, wins }) => `${place} ${name} ${points}/${wins}`,
  );

test('standings go by placing, with ties shared, and solo turns at one game ranked together', () => {
  expect(
    table(
      game('One', { Red: 5, Blue: 5, Green: 1 }),
      game('Solo', { Red: 10 }),
      game('Solo', { Green: 90 }),
      game('Solo', { Red: 20 }),
    ),
  ).toEqual(['1 Red 5/1', '2 Green 4/1', '3 Blue 3/1']);
});

test('a score of nothing earns nothing, and a draw is no win', () => {
  expect(table(game('Wheel', { A: 900, B: 0, C: 0 }))).toEqual(['1 A 3/1', '2 B 0/0', '2 C 0/0']);
  expect(table(game('Solo', { A: 0 }))).toEqual(['1 A 0/0']);
  expect(table(game('Grid', { A: 7, B: 7 }))).toEqual(['1 A 3/0', '1 B 3/0']);
});

test('losing to the Master with 0 earns nothing, and he has no standing', () => {
  const grid = new Grid('master');
  while (!grid.outcome) {
    if (grid.view.question) grid.answer(false);
    else if (grid.step.kind === 'picking') grid.run('square.pick', { square: grid.owners.indexOf('.') + 1 });
    else grid.keys('Enter');
  }
  expect(table(played('Grid', grid.outcome.placings, [grid.state.players[1]!.name]))).toEqual([
    '1 Player 1 0/0',
  ]);
});

test('a Wheel of Jotto counts once its winner is known, with or without the bonus round', () => {
  const wheel = new Jotto('tournament', { rounds: 1 }).keys('Enter');
  expect(wheel.outcome).toBeNull();
  for (const _stage of [wheel.solve(), 'the bonus round']) {
    expect(wheel.outcome!.placings.map(({ place }) => place)).toEqual([1, 2, 2]);
    wheel.keys('Enter');
  }
});

test('the export ranks solo contestants against one another, and names stay text', () => {
  const games = [game('One', { '=1+1': 5, Blue: 2 }), game('Solo', { Blue: 10 }), game('Solo', { Red: 30 })];
  expect(eveningAsCsv({ ...NEW_EVENING, played: games }).split('\r\n')).toEqual([
    '\ufeffPlace,Player,Points,Wins,One: place,One: score,Solo: place,Solo: score',
    '1,Blue,4,0,2,2,2,10',
    `2,"'=1+1",3,1,1,5,,`,
    '2,Red,3,1,,,1,30',
    '',
  ]);
});
