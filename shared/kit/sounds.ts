export interface Sound {
  title: string;
  channel: 'music' | 'effects';
  /** A cue of one game only is loaded only for that game. */
  game?: string;
}

/** Every cue in the sound pack. The name is also the file's name, in `sounds/` and in the user's folder. */
export const SOUNDS = {
  spin: { title: 'Spin music', channel: 'music', game: 'whammy' },
  theme: { title: 'Theme', channel: 'music' },
  fanfare: { title: "Winner's fanfare", channel: 'music' },
  stop: { title: 'Stop', channel: 'effects', game: 'whammy' },
  cash: { title: 'Cash', channel: 'effects' },
  prize: { title: 'Prize', channel: 'effects' },
  'big-win': { title: 'Big win', channel: 'effects' },
  whammy: { title: 'Whammy', channel: 'effects', game: 'whammy' },
  'double-whammy': { title: 'Double Whammy', channel: 'effects', game: 'whammy' },
  routine: { title: 'Whammy routine', channel: 'effects', game: 'whammy' },
  'pop-up': { title: 'Whammy pops up', channel: 'effects', game: 'whammy' },
  freeze: { title: 'Freeze', channel: 'effects', game: 'whammy' },
  'buzz-in': { title: 'Buzz-in', channel: 'effects' },
  tick: { title: 'Clock tick', channel: 'effects' },
  right: { title: 'Right answer', channel: 'effects' },
  wrong: { title: 'Wrong answer', channel: 'effects' },
  'times-up': { title: "Time's up", channel: 'effects' },
  pass: { title: 'Pass', channel: 'effects', game: 'whammy' },
  'bank-deposit': { title: 'Bank deposit', channel: 'effects', game: 'whammy' },
  'bank-win': { title: 'Bank win', channel: 'effects', game: 'whammy' },
  key: { title: 'Key half', channel: 'effects', game: 'whammy' },
  'question-up': { title: 'A question appears', channel: 'effects', game: 'question-time' },
  'bonus-question': { title: 'BONUS question', channel: 'effects', game: 'question-time' },
  'bonus-stars': { title: 'BONUS stars', channel: 'effects', game: 'question-time' },
  'arrow-leap': { title: 'The arrow leaps', channel: 'effects', game: 'question-time' },
  'arrow-top': { title: 'The arrow reaches the top', channel: 'effects', game: 'question-time' },
  'dice-roll': { title: 'Dice roll', channel: 'effects', game: 'dont-go-to-jail' },
  'dice-hold': { title: 'Die held', channel: 'effects', game: 'dont-go-to-jail' },
  'dice-set': { title: 'Set complete', channel: 'effects', game: 'dont-go-to-jail' },
  'dice-wild': { title: 'Wild held', channel: 'effects', game: 'dont-go-to-jail' },
  'dice-word': { title: 'GO, TO or JAIL comes up', channel: 'effects', game: 'dont-go-to-jail' },
  'dice-jail': { title: 'Jail', channel: 'effects', game: 'dont-go-to-jail' },
  'jotto-wheel': { title: 'Wheel of Jotto', channel: 'effects', game: 'jottomania' },
  'jotto-letter': { title: 'Letter typed', channel: 'effects', game: 'jottomania' },
  'jotto-clue': { title: 'Letters in common', channel: 'effects', game: 'jottomania' },
  'jotto-bankrupt': { title: 'Bankrupt', channel: 'effects', game: 'jottomania' },
  'jotto-hurry': { title: 'Hurry-up', channel: 'effects', game: 'jottomania' },
  'grid-move': { title: 'Highlight moves', channel: 'effects', game: 'tik-tak-kno' },
  'grid-pick': { title: 'Square picked', channel: 'effects', game: 'tik-tak-kno' },
  'grid-shuffle': { title: 'New categories', channel: 'effects', game: 'tik-tak-kno' },
  'grid-line': { title: 'Three in a row', channel: 'effects', game: 'tik-tak-kno' },
  'master-laugh': { title: 'The Master laughs', channel: 'effects', game: 'tik-tak-kno' },
} as const satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

export const SOUND_NAMES = Object.keys(SOUNDS) as [SoundName, ...SoundName[]];

export function soundsOf(game: string): SoundName[] {
  return SOUND_NAMES.filter((name) => ((SOUNDS[name] as Sound).game ?? game) === game);
}
