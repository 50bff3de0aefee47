import { isCrowds } from '@shared/engine/seats';
import { takeDownCrowd } from '@shared/evening/crowd/commands';
import { equipSeats } from '@shared/evening/people/seating';
import type { ShowChange, Tonight } from '@shared/evening/tonight';
import { Memo } from '@shared/memo';
import type { OffAir } from './off-air';
import type { ShowLoop } from './show-loop';
import type { Wording } from './wording';
import { coveringIn, isForTheCrowd, latestVisit, upcomingIn } from '@shared/evening/order/progress';

/** Has the loop keep the running show in step with its evening. Each job runs only when its own input has changed. */
export function keepInStep(loop: ShowLoop, tonight: Tonight, wording: Wording, offAir: OffAir): void {
  const [names, question, codes] = [new Memo<void>(), new Memo<void>(), new Memo<void>()];

  loop.prepare('What waits off air', () => offAir.follow());
  loop.prepare('The names and the language', () => {
    const { show, evening, home } = tonight;
    if (wording.follow(evening.dressing)) show.reword();
    names.of([home.season.book.revisionOf('people')], () => show.reword());
  });
  // The crowd's code or table must never hide a new question.
  let isFirst = true;
  loop.prepare("The crowd's screens", () => {
    const text = tonight.show.step.onAir?.text;
    question.of([text], () => {
      if (text !== undefined && !isFirst) takeDownCrowd(tonight);
    });
    isFirst = false;
  });
  loop.prepare('The stock of prizes', () => tonight.followStock());
  loop.prepare("The seats' codes", () => {
    const { evening, phoneHolders } = tonight;
    codes.of([phoneHolders], () => equipSeats(phoneHolders, evening));
  });

  const openDoorForQuiz = ({ kind }: ShowChange): void => {
    if (kind === 'new' && isCrowds(tonight.show)) tonight.evening.play.change({ isDoorOpen: true });
  };
  tonight.listeners.push(openDoorForQuiz);
  openDoorForQuiz(tonight.change);

  // Guests join during the welcome, before their quiz begins. A restart leaves the door as the host had it.
  let seen = latestVisit(tonight.evening)?.at;
  let seenIn = tonight.evening;
  loop.prepare('The door', () => {
    const { evening } = tonight;
    const visit = latestVisit(evening)?.at;
    if (evening === seenIn && visit !== seen && coveringIn(evening) && isForTheCrowd(upcomingIn(evening)[0]))
      evening.play.change({ isDoorOpen: true });
    [seen, seenIn] = [visit, evening];
  });
}
