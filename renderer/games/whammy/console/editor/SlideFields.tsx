import type { Cells } from '@shared/formats/sheet';
import { slideOfRow, withCaption } from '@shared/games/whammy/files/slide-rows';
import { COLORS } from '@shared/games/whammy/rules/colors';
import { readCaption } from '@shared/games/whammy/rules/slides';
import { dollarCaption, parseAmount } from '@shared/kit/money';
import styles from '../../../../console/panels/panels.module.css';

/** The caption template for each kind of slide. `$` stands for the slide's amount. */
const KINDS = {
  Cash: '$',
  'Cash and a spin': '$+SPIN',
  'Cash or a spin': '$/SPIN',
  'Cash or lose a whammy': '$/LOSE WHAMMY',
  Prize: 'PRIZE',
  'Pick a Prize': 'PICK A PRIZE',
  'Big Bank': 'BIG BANK',
  'Whammy, sneering': 'WHAMMY-1',
  'Whammy, dancing': 'WHAMMY-2',
  'Whammy, tongue out': 'WHAMMY-3',
  'Double Whammy': 'DOUBLE WHAMMY',
  Devil: 'DEVIL-1',
  'Move 1': 'MOVE 1',
  Advance: 'ADVANCE 2',
  'Go back': 'GO BACK 2',
  'Big Bucks': 'BIG BUCKS',
  'Across the board': 'ACROSS THE BOARD',
  'Pick a corner': 'PICK A CORNER',
  'Add-a-one': 'ADD-A-ONE',
  'Double the score': 'DOUBLE YOUR $$',
  'Double the score, and a spin': 'DOUBLE YOUR $$+SPIN',
  'Take the lead, and a spin': 'TAKE THE LEAD+SPIN',
  'Top key half': 'KEY-T',
  'Bottom key half': 'KEY-B',
  Spins: '2 SPINS',
  'Your own text': 'YOUR TEXT',
};
const USUAL_CASH = 500;
const OTHER = 'other';

/** A caption's meaning without its numbers. */
function formOf(caption: string): string {
  const meaning = readCaption(caption);
  const direction = 'steps' in meaning && meaning.steps > 0;
  return JSON.stringify({
    ...meaning,
    amount: 0,
    spins: 0,
    steps: direction,
    ...('isDevil' in meaning && { pose: 1 }),
  });
}

function withKind(row: Cells, form: string): Cells {
  const { kind, value } = slideOfRow(row);
  return withCaption(
    row,
    form.replace(/^\$/, () => dollarCaption(kind === 'cash' && value > 0 ? value : USUAL_CASH)),
  );
}

function withValue(row: Cells, text: string): Cells {
  const [caption = '', , color = ''] = row;
  const typed = parseAmount(text);
  const follows = slideOfRow(row).kind === 'cash' && typed !== undefined;
  return [follows ? caption.replace(/^\$[^+/]*/, () => dollarCaption(typed)) : caption, text, color];
}

const withColor = ([caption = '', value = '']: Cells, color: string): Cells => [caption, value, color];

interface SlideFieldsProps {
  row: Cells;
  /** Applies a change to each selected slide. `field` names the field that is being typed in. */
  change: (change: (row: Cells) => Cells, field?: string) => void;
}

/** The fields for editing one slide. Each field changes only its own part of the row. */
export function SlideFields({ row, change }: SlideFieldsProps) {
  const [caption = '', value = '', color = ''] = row;
  const slide = slideOfRow(row);

  return (
    <div className={styles.fields}>
      <label>
        Kind
        <select
          value={Object.values(KINDS).find(
            (form) => formOf(withKind(row, form)[0] ?? '') === formOf(caption),
          )}
          onChange={({ target }) => change((each) => withKind(each, target.value))}
        >
          {Object.entries(KINDS).map(([label, form]) => (
            <option key={label} value={form}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label>
        Caption
        <input
          data-first-focus
          value={caption}
          onFocus={(event) => event.target.select()}
          onChange={(event) => change((each) => withCaption(each, event.target.value), 'caption')}
        />
      </label>
      <label>
        Value
        <input
          value={value}
          onChange={(event) => change((each) => withValue(each, event.target.value), 'value')}
        />
      </label>
      <label htmlFor="slide-color">Colour</label>
      <div className={styles.row}>
        <select
          id="slide-color"
          value={color.startsWith('#') ? OTHER : color}
          onChange={({ target }) =>
            change((each) => withColor(each, target.value === OTHER ? slide.color : target.value))
          }
        >
          <option value="">Its usual colour</option>
          {Object.keys(COLORS).map((name) => (
            <option key={name} value={name}>
              {name.charAt(0) + name.slice(1).toLowerCase()}
            </option>
          ))}
          <option value={OTHER}>Other…</option>
        </select>
        {color.startsWith('#') && (
          <input
            type="color"
            aria-label="Pick a shade"
            value={slide.color}
            onChange={(event) => change((each) => withColor(each, event.target.value), 'color')}
          />
        )}
      </div>
    </div>
  );
}
