import { isCrowds } from '@shared/engine/seats';
import { currentIn, isForTheCrowd, upcomingIn } from '@shared/evening/order/progress';
import { stockIn } from '@shared/evening/tables/winnings';
import { slotOf, takesOf } from '@shared/formats/media';
import { ALL_SOUNDS, GAMES } from '@shared/games';
import type { AppView } from '@shared/protocol/views';
import { loadedInUse } from '../library/in-use';
import type { Parts } from './parts';

function unusedMedia({ library: { media, preparation }, tonight }: Parts): string[] {
  const { game, state } = tonight.show;
  const pictured = game.files?.pictured?.(state);
  const prizes = [
    ...stockIn(tonight).map(({ name }) => name),
    ...tonight.evening.items.flatMap((item) => (item.kind === 'draw' ? item.prizes : [])),
  ];
  const pictures = [
    'logo',
    'backdrop',
    ...GAMES.flatMap((each) => Object.keys(each.art?.pictures ?? {})),
    ...[...(pictured ?? []), ...preparation.pictured, ...prizes].map(slotOf),
  ];
  return [
    ...media.unused(
      'sounds',
      Object.keys(ALL_SOUNDS).flatMap((name) => [name, ...takesOf(name, media.planned.files.sounds)]),
      true,
    ),
    ...media.unused('fonts', ['display', 'text'], true),
    ...media.unused('clips', Object.keys(media.planned.files.clips), false),
    ...media.unused('pictures', pictures, pictured !== undefined),
  ];
}

/** What only main can tell the pre-show check. */
export function unreadyOf(parts: Parts): AppView['unready'] {
  const { disk, questions, media, mediaInUse, preparation } = parts.library;
  const { tonight, loop } = parts;
  const { show, evening, home, showName } = tonight;
  if (loop.dispatcher.panel !== 'pre-show')
    return { files: [], media: [], toTry: [], needsPhones: false, unreadItems: 0 };
  const upcoming = upcomingIn(evening);
  // The show behind an order that has yet to begin will never be played.
  const ofShow =
    upcoming.length > 0 && !currentIn(evening) && tonight.isUnplayed
      ? []
      : [
          ...(home.rowOf(showName).material?.problems ?? []),
          ...loadedInUse(tonight).flatMap(({ warning }) => warning ?? []),
          ...disk.warnings,
          ...(show.game.files?.shortages(show.state, show.questions) ?? []),
        ];
  return {
    files: [...ofShow, ...preparation.sharedBanks, ...questions.problems],
    media: [...media.planned.problems, ...unusedMedia(parts)],
    toTry: mediaInUse.toTry,
    unreadItems: preparation.unread,
    needsPhones: isCrowds(show) || upcoming.some(isForTheCrowd),
  };
}
