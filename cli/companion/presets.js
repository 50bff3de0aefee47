import { LIT, SEATS } from './readouts.js';

/**
 * @param {string} category
 * @param {string} text
 * @param {{ id?: string, args?: object, bgcolor?: number, lit?: [string, Record<string, string | number>] }} does
 * @returns {import('@companion-module/base').CompanionButtonPresetDefinition}
 */
function button(category, text, { id, args, bgcolor = 0x20243a, lit }) {
  return {
    type: 'button',
    category,
    name: text,
    style: { text, size: 'auto', color: 0xffffff, bgcolor },
    steps: [
      { down: id ? [{ actionId: id, options: { args: args ? JSON.stringify(args) : '' } }] : [], up: [] },
    ],
    feedbacks: lit ? [{ feedbackId: lit[0], options: lit[1], style: LIT }] : [],
  };
}

export const PRESETS = {
  go: button('Show', 'GO\\n$(big-board:go)', { id: 'go', bgcolor: 0x15803d }),
  undo: button('Show', 'Undo', { id: 'undo' }),
  holding: button('Show', 'Holding', { id: 'holding', lit: ['holding', {}] }),
  spin: button('Board', 'Spin', { id: 'spin.start', bgcolor: 0x15803d }),
  stop: button('Board', 'STOP', { id: 'spin.stop', bgcolor: 0xc81e3a, lit: ['step', { kind: 'spinning' }] }),
  board: button('Board', 'Cut to board', { id: 'camera.board' }),
  scores: button('Board', 'Cut to scores', { id: 'camera.scoreboard' }),
  ...Object.fromEntries(
    SEATS.flatMap((seat) => [
      [
        `player_${seat}`,
        button('Players', `$(big-board:name_${seat})\\n$(big-board:score_${seat})`, {
          lit: ['turn', { player: seat }],
        }),
      ],
      [
        `buzz_${seat}`,
        button('Players', `Buzz\\n$(big-board:name_${seat})`, { id: 'buzzer.press', args: { seat } }),
      ],
    ]),
  ),
};
