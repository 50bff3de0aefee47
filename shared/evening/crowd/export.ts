import { sumBy } from 'es-toolkit';
import { inWords } from '../../kit/answer-forms';
import { locale } from '../../kit/locale';
import { sinceZero, totalled } from '../tables/contests';
import { asCsv } from '../tables/csv';
import type { Tonight } from '../tonight';
import { scoredIn } from './scores';

/** A row for each person who came and a column for each question, under a row of the right answers. */
export function answersAsCsv({ evening, home, show, showName }: Tonight): string {
  const { people, played, parts } = evening;
  const shows = sinceZero(evening, played).filter(({ crowd }) => crowd.length > 0);
  const questions = shows.flatMap(({ name }) => {
    const data = home === evening && name === showName ? show : parts.shelf.read(name);
    return scoredIn(data, evening.roomIn(data, name)).earnings.filter(
      ({ settled }) => settled.kind === 'question' && settled.text !== '',
    );
  });
  const everyone = totalled(
    [...shows.flatMap(({ crowd }) => crowd), ...people.crowd.map((person) => [person, 0] as const)],
    people,
  );
  const rows = everyone.map(({ person, score, place }) => {
    const { name = '', team } = people.season.get(person ?? '') ?? {};
    const answers = questions.map(({ settled }) => ({
      settled,
      given: settled.people.get(person ?? '')?.given,
    }));
    return [
      place,
      name,
      (team && people.season.get(team)?.name) ?? '',
      score,
      sumBy(questions, (each) => each.people.get(person ?? '')?.credit ?? 0),
      ...answers.map(({ settled, given }) => (given === undefined ? '' : inWords(settled, given))),
    ];
  });
  // Where numbers have a decimal comma, spreadsheets split at semicolons.
  const separator = Intl.NumberFormat(locale().language).format(0.5).includes(',') ? ';' : ',';
  return asCsv(
    [
      ['Place', 'Name', 'Team', 'Points', 'Right answers', ...questions.map(({ settled }) => settled.text)],
      ['', '(The right answer)', '', '', questions.length, ...questions.map(({ answer }) => answer)],
      ...rows,
    ],
    separator,
  );
}
