import type { GameAudienceView } from '../../show/game';
import { adviceFor } from './advice';
import { describeSlide, litPlace, litSlide, shownIn } from './rules/board';
import { CLOCK_MS } from './rules/podiums';
import type { Settings, Slot } from './schemas';
import type { BoardSlide, Prize } from './slides';
import { nameOf, type Centre, type Player, type Round, type WhammyState } from './state';
import { writeSlot } from './formats/tournament';

export interface Holdings {
  keyTop: boolean;
  keyBottom: boolean;
  prizes: Prize[];
}

export type PlayerView = Holdings &
  Pick<
    Player,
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
  >;

export interface Standing {
  place: number;
  name: string;
  score: number;
}

export interface WhammyView extends GameAudienceView {
  mode: WhammyState['mode'];
  round: Round;
  spinning: boolean;
  pointer: number;
  landed: boolean;
  currentValue: number;
  camera: 'board' | 'scoreboard';
  buzzMode: boolean;
  squares: { showing: number; slides: BoardSlide[] }[];
  players: PlayerView[];
  bigBank: Holdings & { value: number };
  turn: number | null;
  carValue: number;
  centre: Centre;
  clock: { endsAt: number; ms: number } | null;
  winners: number[];
  standings: Standing[] | null;
  largeType: boolean;
  allWhammies: boolean;
  prizesLit: boolean;
  spinColumns: boolean;
  bankLogo: boolean;
}

export interface WhammyHostView {
  settings: Settings;
  files: { boards: Record<Round, string>; prizes: Record<1 | 3, string> };
  /** The lit slide in words. */
  lit: string;
  advice: string;
  addedWhammies: number;
  unbankedLoss: { name: string; score: number } | null;
  /** `text` is a slot as it is typed. */
  tournament: { slot: Slot; text: string }[];
}

function playerView(player: Player): PlayerView {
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
  };
}

/** Highest first. Equal scores share a place. */
function standingsOf(slots: readonly Slot[]): Standing[] {
  const entries = slots.flatMap((slot, index) =>
    slot ? { name: slot.name || `Slot ${index + 1}`, score: slot.score } : [],
  );
  return entries
    .toSorted((a, b) => b.score - a.score)
    .map((entry) => ({ ...entry, place: 1 + entries.filter(({ score }) => score > entry.score).length }));
}

export function audienceView(state: WhammyState): WhammyView {
  const { display, bank, live } = state;
  const spinning = live.spin !== null;
  const stale = spinning && (display.centre.kind === 'slide' || display.centre.kind === 'value');
  return {
    mode: state.mode,
    round: state.round,
    spinning,
    pointer: litPlace(state).square,
    landed: state.landed && !spinning,
    currentValue: state.currentValue,
    camera: display.camera,
    buzzMode: state.buzzMode,
    squares: state.squares.map(({ slides }, index) => ({ showing: shownIn(state, index + 1).slot, slides })),
    players: state.players.map(playerView),
    bigBank: { value: bank.value, keyTop: bank.keyTop, keyBottom: bank.keyBottom, prizes: bank.prizes },
    turn: null,
    carValue: state.settings.car,
    centre: stale ? { kind: 'logo' } : display.centre,
    clock: live.clockEndsAt === null ? null : { endsAt: live.clockEndsAt, ms: CLOCK_MS },
    winners: state.winners,
    standings: display.standings ? standingsOf(state.tournament) : null,
    largeType: display.largeType,
    // A spinning board always shows what it really holds.
    allWhammies: display.allWhammies && !spinning,
    prizesLit: display.prizesLit && !spinning,
    spinColumns: display.spinColumns || state.players.some(({ earned, passed }) => earned + passed > 0),
    bankLogo: display.bankLogo,
    music: spinning ? 'spin' : null,
  };
}

export function hostView(state: WhammyState): WhammyHostView {
  const { boards, prizeFiles } = state;
  const loss = state.losses.at(-1);
  return {
    settings: state.settings,
    files: {
      boards: { 1: boards[1].name, 2: boards[2].name, 3: boards[3].name },
      prizes: { 1: prizeFiles[1].name, 3: prizeFiles[3].name },
    },
    lit: describeSlide(litSlide(state)),
    advice: adviceFor(state),
    addedWhammies: state.replaced.length,
    unbankedLoss: loss && !loss.banked ? { name: nameOf(state, loss.player), score: loss.score } : null,
    tournament: state.tournament.map((slot) => ({ slot, text: writeSlot(slot) })),
  };
}
