import { countdownIn } from '../../engine/countdown';
import { isCrowds } from '../../engine/seats';
import type { Poll } from '../../kit/poll';
import type { KeypadView, PhonePoll, PhoneResult } from '../../protocol/phone';
import type { Tonight } from '../tonight';
import type { Crowd } from './crowd';
import { repliesTo } from './room';

/** Gives the address from which a phone can fetch a kept picture. */
export type PictureAt = (file: string) => string | undefined;

type Answering = Pick<KeypadView, 'poll' | 'sheet' | 'result' | 'heading' | 'offer' | 'isOver'>;

export function verdictOf(credit: number | undefined): PhoneResult['verdict'] {
  if (credit === undefined) return 'none';
  return credit === 1 ? 'right' : credit > 0 ? 'half' : 'wrong';
}

/** Returns a function that says what one phone is asked, what it has answered, and how a quiz has marked that. */
export function answeringFor(
  { show, home, evening }: Tonight,
  crowd: Crowd,
  pictureAt: PictureAt,
): (person: string) => Answering {
  const { game, state, step, history } = show;
  const isSeen = !show.isHeld && home === evening;
  const quiz = isSeen ? game.crowd?.phones?.(state, show.room) : undefined;

  const pollFor = (poll: Poll): ((person: string) => PhonePoll) => {
    const key = history.answers.keyOf(poll);
    const open = crowd.open.find((each) => each.key === key);
    const replies = repliesTo(history.answers, key, home.people);
    const isOpen = open?.isClosed === false;
    const common = {
      id: crowd.idOf(key),
      kind: poll.kind,
      form: poll.form,
      number: poll.number,
      text: poll.text,
      choices: poll.choices.map(({ label, tag }) => ({ label, tag })),
      picture: isOpen && poll.picture ? pictureAt(poll.picture) : undefined,
      isRevisable: poll.isRevisable,
      isClosed: !isOpen,
      clock: isOpen && open === crowd.poll && poll.kind === 'question' ? countdownIn(show) : null,
    };
    return (person) => ({
      ...common,
      given: replies.get(person)?.[1].toString() ?? null,
      ...(!crowd.mayAnswer(poll, person) && { isForOthers: true }),
    });
  };
  const onStage = step.polls?.find((poll) => history.answers.keyOf(poll) === crowd.poll?.key);
  const current = onStage && pollFor(onStage);
  const sheet = (step.sheet ?? [])
    .filter((poll) => isSeen || (poll.isAhead && home === evening))
    .map((poll) => ({
      poll,
      of: pollFor(poll),
    }));

  return (person) => {
    const guest = quiz?.of(person);
    const resultAt = (place: number | undefined): PhoneResult | null => {
      const mark = place === undefined ? undefined : guest?.markAt(place);
      return mark
        ? { id: place ?? 0, verdict: verdictOf(mark.credit), points: mark.points, answer: mark.answer }
        : null;
    };
    return {
      poll: onStage && current && !crowd.leavesOut(onStage, person) ? current(person) : null,
      sheet: sheet.flatMap(({ poll, of }) =>
        crowd.leavesOut(poll, person) ? [] : { ...of(person), result: resultAt(poll.place ?? 0) },
      ),
      result: resultAt(quiz?.resultAt),
      heading: quiz?.heading ?? '',
      offer: guest?.offer ? { label: guest.offer.label, isOpen: guest.offer.call !== undefined } : null,
      isOver: isSeen && isCrowds(show) && step.kind === 'over',
    };
  };
}
