import { placed } from '../../kit/results';
import { asSeen, litPlace, shownIn } from './rules/board';
import { eraOf, type Era } from './rules/looks';
import { oddsToShow, type Odds } from './rules/odds';
import { buzzMs, whammyLimit } from './rules/podiums';
import { refereeStep } from './rules/referee/next-step';
import type { RefereeStep } from './rules/referee/step';
import { refereeView, type RefereeView } from './rules/referee/views';
import type { RoundKind } from './rules/round-kinds';
import { isLastRound, kindOf, phaseOf } from './rules/rounds';
import type { Slot } from './rules/schemas';
import type { ShowId } from './rules/shows';
import type { BoardSlide, Prize } from './rules/slides';
import { cameraOf } from './rules/spin';
import { spinMusicOf } from './sounds';
import type { Centre, WhammyPlayer, WhammyState } from './state';
import { say } from './words';

export interface Holdings {
  keyTop: boolean;
  keyBottom: boolean;
  prizes: Prize[];
}

export type PlayerView = Holdings &
  Pick<
    WhammyPlayer,
    | 'name'
    | 'score'
    | 'earned'
    | 'passed'
    | 'whammies'
    | 'frozen'
    | 'blackedOut'
    | 'out'
    | 'light'
    | 'listShown'
    | 'carLost'
  >;

export interface TournamentStanding {
  place: number;
  name: string;
  score: number;
}

export type CentreView = Exclude<Centre, { kind: 'auto' }> | { kind: 'choices' };

export interface WhammyView {
  music: string | null;
  show: ShowId;
  era: Era;
  mode: WhammyState['mode'];
  round: number;
  roundKind: RoundKind;
  isLastRound: boolean;
  phase: 'questions' | 'board' | 'over';
  whammiesOut: number;
  hasKey: boolean;
  /** The most cash on the board. */
  topValue: number;
  /** `kept` is the main game's money, until the player has it back. */
  bonusGame: { player: number; stage: number; kept: number | null; jackpot: number } | null;
  spinning: boolean;
  pointer: number;
  landed: boolean;
  currentValue: number;
  camera: 'board' | 'scoreboard';
  buzzMode: boolean;
  squares: { showing: number; slides: BoardSlide[] }[];
  players: PlayerView[];
  bigBank: (Holdings & { value: number }) | null;
  turn: number | null;
  carValue: number;
  referee: RefereeView | null;
  odds: Odds | null;
  centre: CentreView;
  clock: { endsAt: number; ms: number } | null;
  winners: number[];
  /** The board shows the winner, until it is spun again. */
  celebrating: boolean;
  /** The board shows a question that earns spins. */
  asking: boolean;
  standings: TournamentStanding[] | null;
  largeType: boolean;
  allWhammies: boolean;
  prizesLit: boolean;
  spinColumns: boolean;
  bankLogo: boolean;
}

function playerView(player: WhammyPlayer): PlayerView {
  const {
    name,
    score,
    earned,
    passed,
    whammies,
    frozen,
    blackedOut,
    out,
    light,
    listShown,
    keyTop,
    keyBottom,
    prizes,
  } = player;
  return {
    name,
    score,
    earned,
    passed,
    whammies,
    frozen,
    blackedOut,
    out,
    light,
    listShown,
    keyTop,
    keyBottom,
    prizes,
    ...(player.carLost && { carLost: true }),
  };
}

/** Highest first. Equal scores share a place. */
function standingsOf(slots: readonly Slot[]): TournamentStanding[] {
  const entries = slots.flatMap((slot, index) =>
    slot ? { name: slot.name || say('slot', { number: index + 1 }), score: slot.score } : [],
  );
  return placed(entries).toSorted((a, b) => a.place - b.place);
}

function centreOf({ display: { centre }, live }: WhammyState, step: RefereeStep | undefined): CentreView {
  const stale = live.spin !== null && (centre.kind === 'slide' || centre.kind === 'value');
  if (centre.kind !== 'auto' && !stale) return centre;
  if (!step) return { kind: 'logo' };
  if (['side', 'offer', 'prize', 'keep', 'stage'].includes(step.kind) && !live.spin)
    return { kind: 'choices' };
  if (live.dwell) return { kind: 'slide', slide: live.dwell };
  return step.player === null ? { kind: 'logo' } : { kind: 'player', player: step.player };
}

function topValueOn({ squares }: WhammyState): number {
  let top = 0;
  for (const { slides } of squares)
    for (const { kind, value } of slides) if (kind === 'cash' && value > top) top = value;
  return top;
}

export function audienceView(state: WhammyState): WhammyView {
  const step = state.mode === 'referee' ? refereeStep(state) : undefined;
  const { display, live, options } = state;
  const spinning = live.spin !== null;
  const sight = sightOf(state, step);
  return {
    ...sight,

    era: eraOf(state),
    mode: state.mode,
    round: state.round,
    phase: phaseOf(state),
    hasKey: options.key !== 'none',
    topValue: topValueOn(state),
    spinning,
    landed: state.landed && !spinning,
    currentValue: state.currentValue,
    camera: cameraOf(state),
    buzzMode: state.buzzMode,
    turn: step?.player ?? null,
    odds: display.odds ? oddsToShow(state) : null,
    carValue: state.settings.car,
    centre: centreOf(state, step),
    clock: live.clock && { endsAt: live.clock.zeroAt + buzzMs(state), ms: buzzMs(state) },
    winners: state.winners,
    celebrating: state.winners.length > 0 && !spinning && !state.landed,
    asking: !spinning && sight.referee?.question?.forBank === false,
    standings: display.standings ? standingsOf(state.tournament) : null,
    largeType: display.largeType,
    // A spinning board always shows what it really holds.
    allWhammies: display.allWhammies && !spinning,
    prizesLit: display.prizesLit && !spinning,
    spinColumns: display.spinColumns || state.players.some(({ earned, passed }) => earned + passed > 0),
    bankLogo: display.bankLogo,
    music: spinning ? spinMusicOf(eraOf(state)) : null,
  };
}

/** The part of the view that a computer decides by. It sees nothing that the audience doesn't. */
export type Sight = Pick<
  WhammyView,
  | 'show'
  | 'roundKind'
  | 'isLastRound'
  | 'whammiesOut'
  | 'bonusGame'
  | 'pointer'
  | 'squares'
  | 'players'
  | 'bigBank'
  | 'referee'
>;

export function sightOf(state: WhammyState, step: RefereeStep | undefined): Sight {
  const { bank, options, bonusGame } = state;
  return {
    show: state.show,
    roundKind: kindOf(state),
    isLastRound: isLastRound(state),
    whammiesOut: whammyLimit(state),
    bonusGame: bonusGame && {
      player: bonusGame.player,
      stage: bonusGame.stage,
      kept: bonusGame.kept?.score ?? null,
      jackpot: options.jackpot,
    },
    pointer: litPlace(state).square,
    squares: state.squares.map(({ slides }, index) => ({
      showing: shownIn(state, index + 1).slot,
      slides: options.wrappedPrizes ? slides.map((slide) => asSeen(state, slide)) : slides,
    })),
    players: state.players.map(playerView),
    bigBank: options.bank
      ? { value: bank.value, keyTop: bank.keyTop, keyBottom: bank.keyBottom, prizes: bank.prizes }
      : null,
    referee: step ? refereeView(state, step) : null,
  };
}
