import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { standingsOf } from '@shared/app/evening';
import { eveningAsCsv } from '@shared/app/log-export';
import { placed } from '@shared/kit/results';
import { ResultsStore } from '../../electron/storage/results-store';
import { ROOT } from '../support/files';
import { Refereed } from '../support/refereed';
import { folderWith } from '../support/rehearsal';

const game = (title: string, scores: Record<string, number>) => ({
  show: '',
  title,
  placings: placed(Object.entries(scores).map(([name, score]) => ({ name, score }))),
});

test('standings go by placing, with ties shared, and solo turns at one game ranked together', () => {
  const played = [
    game('One', { Red: 5, Blue: 5, Green: 1 }),
    game('Solo', { Red: 10 }),
    game('Solo', { Green: 90 }),
    game('Solo', { Red: 20 }),
  ];
  expect(standingsOf({ players: ['Gold'], played })).toEqual([
    { name: 'Red', place: 1, points: 5, wins: 1 },
    { name: 'Green', place: 2, points: 4, wins: 1 },
    { name: 'Blue', place: 3, points: 3, wins: 1 },
    { name: 'Gold', place: 4, points: 0, wins: 0 },
  ]);
});

test('a finished game joins the evening, follows an undo, and outlasts a restart', () => {
  const folder = folderWith();
  const results = new ResultsStore(folder);
  const show = new Refereed().toRoundThree([10, 30, 20], [0, 0, 0]);
  const after = (keys: string) => {
    results.follow(show.keys(keys).dispatcher.show, 'tonight');
    return standingsOf(new ResultsStore(folder).evening).map(({ name, points }) => `${name} ${points}`);
  };
  expect([after('Tab'), after('Enter'), after('Ctrl+Backspace')]).toEqual([
    [],
    ['Blue 3', 'Green 2', 'Red 1'],
    [],
  ]);
});

test('names stay text in the export', () => {
  expect(eveningAsCsv({ players: [], played: [game('One', { '=1+1': 5, Blue: 2 })] })).toBe(
    `\ufeffPlace,Player,Points,Wins,One: place,One: score\r\n1,"'=1+1",3,1,1,5\r\n2,Blue,2,0,2,2\r\n`,
  );
});

test('the stored samples of version 1 open', () => {
  const folder = folderWith();
  cpSync(path.join(ROOT, 'tests/fixtures/version-1'), folder, { recursive: true });
  const results = new ResultsStore(folder);
  results.follow(new Refereed().dispatcher.show, 'tonight');
  expect([results.evening.played.length, results.view.records, results.problems]).toEqual([
    1,
    { best: [{ name: 'Red', text: '900', fresh: false }] },
    [],
  ]);
});
