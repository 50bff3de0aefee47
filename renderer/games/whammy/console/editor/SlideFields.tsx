import type { Cells } from '@shared/formats/sheet';
import { COLORS } from '@shared/games/whammy/rules/colors';
import { slideOfRow, withCaption } from '@shared/games/whammy/files/slide-rows';
import { readCaption } from '@shared/games/whammy/rules/slides';
import { formatMoney, parseAmount } from '@shared/kit/money';
import styles from '../../../../console/panels/panels.module.css';

/** A kind is a form of caption. `$` stands for the slide's amount. */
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
  'Move 1': 'MOVE 1',
  Advance: 'ADVANCE 2',
  'Go back': 'GO BACK 2',
  'Big Bucks': 'BIG BUCKS',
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
  return JSON.stringify({ ...meaning, amount: 0, spins: 0, steps: direction });
}

/** The fields of one slide, as a row of a board file. `change` is told which field it was. */
export function SlideFields({ row, change }: { row: Cells; change: (row: Cells, field?: string) => void }) {
  const [caption = '', value = '', color = ''] = row;
  const slide = slideOfRow(row);
  const amount = formatMoney(slide.kind === 'cash' && slide.value > 0 ? slide.value : USUAL_CASH);
  const kinds = Object.entries(KINDS).map(([label, form]) => ({
    label,
    caption: form.replace('$', () => amount),
  }));

  const changeValue = (text: string): void => {
    const typed = parseAmount(text);
    const follows = slide.kind === 'cash' && typed !== undefined;
    change(
      [follows ? caption.replace(/^\$[^+/]*/, () => formatMoney(typed)) : caption, text, color],
      'value',
    );
  };

  return (
    <div className={styles.fields}>
      <label>
        Kind
        <select
          value={kinds.find((kind) => formOf(kind.caption) === formOf(caption))?.caption}
          onChange={(event) => change(withCaption(row, event.target.value))}
        >
          {kinds.map((kind) => (
            <option key={kind.label} value={kind.caption}>
              {kind.label}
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
          onChange={(event) => change(withCaption(row, event.target.value), 'caption')}
        />
      </label>
      <label>
        Value
        <input value={value} onChange={(event) => changeValue(event.target.value)} />
      </label>
      <label htmlFor="slide-color">Colour</label>
      <div className={styles.row}>
        <select
          id="slide-color"
          value={color.startsWith('#') ? OTHER : color}
          onChange={({ target }) =>
            change([caption, value, target.value === OTHER ? slide.color : target.value])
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
            onChange={(event) => change([caption, value, event.target.value], 'color')}
          />
        )}
      </div>
    </div>
  );
}
