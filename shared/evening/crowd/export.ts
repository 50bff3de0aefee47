import type { Asked } from '../../engine/answers';
import { locale } from '../../kit/locale';
import { at } from '../../lists';
import { sinceZero, totalled } from '../tables/contests';
import { asCsv } from '../tables/csv';
import type { Tonight } from '../tonight';
import { repliesTo } from './scores';

/** A row for each person who came and a column for each question, under a row of the right answers. */
export function answersAsCsv({ evening, home, show, showName }: Tonight): string {
  const { people, played, parts } = evening;
  const shows = sinceZero(evening, played).filter(({ crowd }) => crowd.length > 0);
  const questions = shows.flatMap(({ name, countFrom }) => {
    const { answers } = (home === evening && name === showName ? show : parts.shelf.read(name)).history;
    return [...answers.verdicts.values()].flatMap(({ key, right, at: settledAt }) => {
      const poll = answers.polls.get(key);
      return poll?.kind === 'question' && settledAt > countFrom
        ? { ...poll, right, replies: repliesTo(answers, key, people) }
        : [];
    });
  });
  const labelOf = ({ choices }: Asked, choice = 0): string => choices[choice - 1]?.label ?? '';
  const everyone = totalled(
    [...shows.flatMap(({ crowd }) => crowd), ...people.crowd.map((person) => [person, 0] as const)],
    people,
  );
  const rows = everyone.map(({ person, score, place }) => {
    const { name = '', team } = people.season.get(person ?? '') ?? {};
    const choices = questions.map(({ replies }) => replies.get(person ?? '')?.[1] ?? 0);
    return [
      place,
      name,
      (team && people.season.get(team)?.name) ?? '',
      score,
      questions.filter(({ right }, index) => right.includes(at(choices, index))).length,
      ...questions.map((question, index) => labelOf(question, choices[index])),
    ];
  });
  // Where numbers have a decimal comma, spreadsheets split at semicolons.
  const separator = Intl.NumberFormat(locale().language).format(0.5).includes(',') ? ';' : ',';
  return asCsv(
    [
      ['Place', 'Name', 'Team', 'Points', 'Right answers', ...questions.map(({ text }) => text)],
      [
        '',
        '(The right answer)',
        '',
        '',
        questions.length,
        ...questions.map((each) => each.right.map((choice) => labelOf(each, choice)).join(' / ')),
      ],
      ...rows,
    ],
    separator,
  );
}
