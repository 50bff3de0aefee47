import { expect, test } from 'vitest';
import { Book } from '@shared/evening/book';
import { SEASON } from '@shared/evening/season';

test('one bad field in a stored line costs only that field, and is named', () => {
  const lost = [];
  const patch = {
    name: 'Tuesdays',
    mostDays: 'five',
    people: { a: { name: 'Ann', color: 7, isGuest: true }, b: { name: 9 } },
  };
  const { value } = new Book(SEASON, [{ patch }], lost);
  expect([value.name, value.mostDays, [...value.people]]).toMatchObject([
    'Tuesdays',
    5,
    [['a', { name: 'Ann', color: '#7d8cff', isGuest: true }]],
  ]);
  expect(lost.join()).toMatch(/mostDays.*color.*people › b/);
});

test('the history of edits is rebuilt from the lines, with what can be redone', () => {
  const [book, lines] = [new Book(SEASON), []];
  book.listeners.push((line) => lines.push(line));
  book.change({ name: 'One' }, { label: 'Named', at: 1 });
  book.change({ mostDays: 3 }, { label: 'Changed', at: 2 });
  book.step('undo', 3);
  const again = new Book(SEASON, lines);
  expect(again.value).toMatchObject({ name: 'One', mostDays: 5 });
  again.step('redo', 4);
  expect(again.value).toMatchObject({ name: 'One', mostDays: 3 });
});
