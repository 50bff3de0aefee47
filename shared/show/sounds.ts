/** Every cue in the sound pack. The name is also the file's name, in `sounds/` and in the user's folder. */
export const SOUNDS = {
  spin: { title: 'Spin music', channel: 'music' },
  theme: { title: 'Theme', channel: 'music' },
  fanfare: { title: "Winner's fanfare", channel: 'music' },
  stop: { title: 'Stop', channel: 'effects' },
  cash: { title: 'Cash', channel: 'effects' },
  prize: { title: 'Prize', channel: 'effects' },
  'big-win': { title: 'Big win', channel: 'effects' },
  whammy: { title: 'Whammy', channel: 'effects' },
  'double-whammy': { title: 'Double Whammy', channel: 'effects' },
  routine: { title: 'Whammy routine', channel: 'effects' },
  'pop-up': { title: 'Whammy pops up', channel: 'effects' },
  freeze: { title: 'Freeze', channel: 'effects' },
  'buzz-in': { title: 'Buzz-in', channel: 'effects' },
  tick: { title: 'Clock tick', channel: 'effects' },
  right: { title: 'Right answer', channel: 'effects' },
  wrong: { title: 'Wrong answer', channel: 'effects' },
  'times-up': { title: "Time's up", channel: 'effects' },
  pass: { title: 'Pass', channel: 'effects' },
  'bank-deposit': { title: 'Bank deposit', channel: 'effects' },
  'bank-win': { title: 'Bank win', channel: 'effects' },
  key: { title: 'Key half', channel: 'effects' },
} as const satisfies Record<string, { title: string; channel: 'music' | 'effects' }>;

export type SoundName = keyof typeof SOUNDS;

export const SOUND_NAMES = Object.keys(SOUNDS) as [SoundName, ...SoundName[]];
