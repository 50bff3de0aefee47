/** The gremlin's ways of taking the money. */
export const ROUTINES = ['vacuum', 'fishing', 'magic', 'rocket', 'munch', 'balloon'] as const;

/** A Double Whammy's routines, each of which also leaves its mess on a podium. */
export const MESSES = ['goo', 'flour', 'feathers'] as const;

export type Mess = (typeof MESSES)[number];
export type RoutineName = (typeof ROUTINES)[number] | Mess;

export const ROUTINE_MS = 3600;
export const MESS_MS = 7000;
/** The mess is delayed until the gremlins leave: the room can't watch two screens, and a small computer can't draw both. */
export const MESS_AFTER_MS = 3000;
