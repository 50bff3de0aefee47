import { APP_COMMANDS } from '@shared/desk/commands';
import { findGame } from '@shared/games';
import { GAMES } from '@shared/games/index';
import { actionsOf, type Action } from '@shared/input/actions';
import type { BoundCommand } from '@shared/input/bound-command';
import { formatScore } from '@shared/kit/money';
import { choiceOfGo } from '@shared/kit/step';
import { at, groupsOf } from '@shared/lists';
import type { Broadcast } from '../evening/broadcast';

// What the API tells a button box.

type Described = Pick<BoundCommand, 'id' | 'title'>;

export function describeCommands({
  commands,
  actions: all,
}: {
  commands: readonly Described[];
  actions: readonly Action[];
}): object[] {
  return commands.map(({ id, title }) => {
    const actions = all
      .filter(({ command }) => command === id)
      .map(({ args, keys, title: own }) => ({ args, keys, title: own }));
    return { id, title, keys: actions.flatMap(({ keys }) => keys), actions };
  });
}

/** The commands of every game, with their default keys, so that a button can be made for a game that isn't running. */
export function everyCommand(): object[] {
  const ofGames = GAMES.flatMap(({ commands }) => commands);
  const once = <T extends { id: string }>(list: T[]): T[] =>
    groupsOf(list, ({ id }) => id).map(([, same]) => at(same, 0));
  return describeCommands({
    commands: once<Described>([...ofGames, ...APP_COMMANDS]),
    actions: once([...actionsOf(ofGames), ...actionsOf(APP_COMMANDS)]),
  });
}

export function statusOf({ stageView, hostView }: Pick<Broadcast, 'stageView' | 'hostView'>): object {
  const { game, podiums, scoresAreMoney, presentation } = stageView;
  const { step, undoLabel, gameTitle, standby } = hostView;
  const leads = standby.role === 'leads';
  const go = choiceOfGo(step);
  return {
    game,
    title: findGame(game)?.title ?? gameTitle,
    players: podiums.map(({ name, score }) => ({ name, score, text: formatScore(score, scoresAreMoney) })),
    turn: podiums.findIndex(({ active }) => active) + 1 || null,
    step: leads
      ? { kind: step.kind, headline: step.headline, go: go?.label ?? null }
      : { kind: 'standby', headline: standby.connection.says, go: null },
    undo: leads ? undoLabel : null,
    holding: presentation.onAir.kind === 'holding',
  };
}
