import { z } from 'zod';
import { type TableName, TABLES } from '../../protocol/tables';

const game = z.object({ kind: z.literal('game') });
/** An item of the running order other than a game. It takes over every output. */
const item = z.object({ kind: z.literal('item'), id: z.string() });
/** A table takes over the scoreboard and the Program. The other outputs go on showing what is behind it. */
const table = z.object({ kind: z.literal('table'), table: z.enum(TABLES), behind: z.union([game, item]) });
const holding = z.object({ kind: z.literal('holding'), behind: z.union([game, item, table]) });

/** The one value that says what the audience sees. */
export const onAirSchema = z.discriminatedUnion('kind', [game, item, table, holding]);

export type WhatIsOn = z.infer<typeof onAirSchema>;
type Scene = z.infer<typeof game | typeof item>;

export const THE_GAME: Scene = { kind: 'game' };

export function lifted(onAir: WhatIsOn): Exclude<WhatIsOn, { kind: 'holding' }> {
  return onAir.kind === 'holding' ? onAir.behind : onAir;
}

export function held(onAir: WhatIsOn): WhatIsOn {
  return { kind: 'holding', behind: lifted(onAir) };
}

/** The game or the item that is behind any table, and behind Holding. */
export function sceneIn(onAir: WhatIsOn): Scene {
  const shown = lifted(onAir);
  return shown.kind === 'table' ? shown.behind : shown;
}

export function tableIn(onAir: WhatIsOn): TableName | undefined {
  const shown = lifted(onAir);
  return shown.kind === 'table' ? shown.table : undefined;
}

/** With this table up, or none, in front of this scene. Holding stays as it is. */
export function withTable(onAir: WhatIsOn, wanted: TableName | undefined, scene = sceneIn(onAir)): WhatIsOn {
  const shown = wanted ? { kind: 'table' as const, table: wanted, behind: scene } : scene;
  return onAir.kind === 'holding' ? held(shown) : shown;
}

/** No output shows the game, so it waits. */
export function coversGame(onAir: WhatIsOn): boolean {
  return onAir.kind === 'holding' || sceneIn(onAir).kind === 'item';
}
