/**
 * @typedef {object} Status
 * @property {string} title
 * @property {{ name: string, text: string }[]} players
 * @property {number | null} turn
 * @property {{ kind: string, headline: string, go: string | null }} step
 * @property {string | null} undo
 * @property {boolean} holding
 */

export const SEATS = [1, 2, 3, 4, 5, 6];
export const LIT = { bgcolor: 0xffd23f, color: 0x000000 };

/** @type {[id: string, name: string, read: (status: Status) => string | number | null | undefined][]} */
const READOUTS = [
  ['game', 'The game', ({ title }) => title],
  ['turn', 'Whose turn it is, by number', ({ turn }) => turn],
  ['turn_name', 'Whose turn it is', ({ turn, players }) => players[(turn ?? 0) - 1]?.name],
  ['step', 'The kind of step', ({ step }) => step.kind],
  ['headline', 'The step, in words', ({ step }) => step.headline],
  ['go', 'What GO will do', ({ step }) => step.go],
  ['undo', 'What Undo will take back', ({ undo }) => undo],
];
for (const seat of SEATS)
  READOUTS.push(
    [`name_${seat}`, `Name of player ${seat}`, ({ players }) => players[seat - 1]?.name],
    [`score_${seat}`, `Score of player ${seat}`, ({ players }) => players[seat - 1]?.text],
  );

export const VARIABLES = READOUTS.map(([variableId, name]) => ({ variableId, name }));

/**
 * Companion would take `$(` in a player's name for a variable of its own.
 * @param {Status | undefined} status
 */
export function variablesIn(status) {
  return Object.fromEntries(
    READOUTS.map(([id, , read]) => [id, String((status && read(status)) ?? '').replaceAll('$(', '$ (')]),
  );
}

/**
 * @param {() => Status | undefined} status
 * @returns {import('@companion-module/base').CompanionFeedbackDefinitions}
 */
export function feedbacksOn(status) {
  return {
    turn: {
      type: 'boolean',
      name: "It is a player's turn",
      defaultStyle: LIT,
      options: [{ type: 'number', id: 'player', label: 'Player', min: 1, max: SEATS.length, default: 1 }],
      callback: ({ options }) => status()?.turn === Number(options.player),
    },
    step: {
      type: 'boolean',
      name: 'The step is of a kind',
      defaultStyle: LIT,
      options: [
        { type: 'textinput', id: 'kind', label: 'Kind, as the variable "step" has it', default: 'spinning' },
      ],
      callback: ({ options }) => status()?.step.kind === options.kind,
    },
    holding: {
      type: 'boolean',
      name: 'The holding screen is up',
      defaultStyle: LIT,
      options: [],
      callback: () => status()?.holding === true,
    },
  };
}
