import { isCrowds } from '@shared/engine/seats';
import { upcomingIn } from '@shared/evening/order/progress';
import { slotOf, takesOf } from '@shared/formats/media';
import { ALL_SOUNDS, findGame, GAMES } from '@shared/games';
import { plural } from '@shared/kit/money';
import type { GameItem } from '@shared/protocol/order';
import type { AppView } from '@shared/protocol/views';
import type { Parts } from './parts';

/** About the least that a game asks. */
const QUESTIONS_A_GAME = 10;

function gamesToCome({ tonight }: Parts): GameItem[] {
  return upcomingIn(tonight.evening).filter((item) => item.kind === 'game');
}

/** The questions that were loaded last are lent to every game that has no file. */
function sharedQuestions(parts: Parts): string[] {
  const bank = parts.tonight.evening.play.value.lastQuestions?.bank;
  const sharing = gamesToCome(parts).filter(
    ({ game, files }) => files.length === 0 && findGame(game)?.files?.questions,
  );
  return bank && sharing.length > 1 && bank.count < sharing.length * QUESTIONS_A_GAME
    ? [
        `${sharing.length} games of the running order share the ${plural(bank.count, 'question')} of ${bank.name}, so expect repeats. In the running order, give each a file of its own, such as our QUESTIONS.CSV.`,
      ]
    : [];
}

function unusedMedia({ library: { media }, tonight }: Parts): string[] {
  const { game, state } = tonight.show;
  const pictured = game.files?.pictured?.(state);
  const pictures = [
    'logo',
    'backdrop',
    ...GAMES.flatMap((each) => Object.keys(each.pictures ?? {})),
    ...(pictured ?? []).map(slotOf),
  ];
  return [
    ...media.unused(
      'sounds',
      Object.keys(ALL_SOUNDS).flatMap((name) => [name, ...takesOf(name, media.files.sounds)]),
      true,
    ),
    ...media.unused('fonts', ['display', 'text'], true),
    ...media.unused('clips', Object.keys(media.files.clips), false),
    ...media.unused('pictures', pictures, pictured !== undefined),
  ];
}

/** What only main can tell the pre-show check. */
export function unreadyOf(parts: Parts): AppView['unready'] {
  const { files, disk, questions, media, exhibitsInUse } = parts.library;
  const { show, panel } = parts.loop.dispatcher;
  if (panel !== 'pre-show') return { files: [], media: [], exhibits: [], needsPhones: false };
  const shortages = show.game.files?.shortages(show.state, show.questions) ?? [];
  return {
    files: [
      ...files.loadWarnings,
      ...disk.warnings,
      ...shortages,
      ...sharedQuestions(parts),
      ...questions.problems,
    ],
    media: [...media.problems, ...unusedMedia(parts)],
    exhibits: exhibitsInUse.toTry,
    needsPhones:
      isCrowds(show) ||
      gamesToCome(parts).some(({ game, mode }) => findGame(game)?.modes[mode]?.seats[1] === 0),
  };
}
