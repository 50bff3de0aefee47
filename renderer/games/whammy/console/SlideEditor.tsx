import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { COLORS } from '@shared/games/whammy/colors';
import { makeSlide, presetColor, readCaption, type BoardSlide } from '@shared/games/whammy/slides';
import { at } from '@shared/lists';
import { parseAmount } from '@shared/money';
import { closePanel } from '../../../console/panels/PanelFrame';
import styles from '../../../console/panels/panels.module.css';
import { store } from '../../../link/store';
import { colorOf } from '../board/SlideFace';
import { SlidePreview } from '../board/Square';
import { whammy } from '../view';

const USUAL = 'usual';
const OTHER = 'other';

function choiceFor(slide: BoardSlide): string {
  const color = colorOf(slide);
  if (color === presetColor(slide.kind, slide.value)) return USUAL;
  return Object.values<string>(COLORS).includes(color) ? color : OTHER;
}

const Form = observer(function Form({ slide, square }: { slide: BoardSlide; square: number }) {
  const [caption, setCaption] = useState(slide.caption);
  const [valueText, setValueText] = useState(String(slide.value));
  const [choice, setChoice] = useState(choiceFor(slide));
  const [picked, setPicked] = useState(colorOf(slide));
  const [error, setError] = useState('');
  const value = parseAmount(valueText);
  const color = choice === USUAL ? undefined : choice === OTHER ? picked : choice;

  const changeCaption = (text: string): void => {
    const meaning = readCaption(text);
    setCaption(text);
    if (meaning.kind === 'cash') setValueText(String(meaning.amount));
    else if (meaning.kind === 'spins') setValueText(String(meaning.spins));
    else if (meaning.kind !== 'custom' && meaning.kind !== 'prize') setValueText('0');
  };

  const apply = async (): Promise<void> => {
    if (value === undefined) return setError('The value is a whole amount, such as 1100 or $1,100.');
    const outcome = await store.run('slide.edit', { caption, value, color });
    return outcome.ok ? closePanel() : setError(outcome.error);
  };

  return (
    <form
      className={styles.columns}
      onSubmit={(event) => {
        event.preventDefault();
        void apply();
      }}
    >
      <div className={styles.fields}>
        <label>
          Caption
          <input
            data-first-focus
            value={caption}
            onFocus={(event) => event.target.select()}
            onChange={(event) => changeCaption(event.target.value)}
          />
        </label>
        <label>
          Value
          <input value={valueText} onChange={(event) => setValueText(event.target.value)} />
        </label>
        <label htmlFor="slide-color">Colour</label>
        <div className={styles.row}>
          <select id="slide-color" value={choice} onChange={(event) => setChoice(event.target.value)}>
            <option value={USUAL}>Its usual colour</option>
            {Object.entries(COLORS).map(([name, hex]) => (
              <option key={name} value={hex}>
                {name.charAt(0) + name.slice(1).toLowerCase()}
              </option>
            ))}
            <option value={OTHER}>Other…</option>
          </select>
          {choice === OTHER && (
            <input
              type="color"
              aria-label="Pick a shade"
              value={picked}
              onChange={(event) => setPicked(event.target.value)}
            />
          )}
        </div>
        <span />
        <div className={styles.row}>
          <button type="submit">Apply to square {square}</button>
          <span className={styles.error} role="alert">
            {error}
          </span>
        </div>
      </div>
      <div>
        <SlidePreview slide={makeSlide(caption, value ?? 0, color)} square={square} />
        <p className={styles.soft}>
          Captions with a meaning: $750, $750+SPIN, $555/SPIN, $2,000/LOSE WHAMMY, MOVE 1, ADVANCE 2, GO BACK
          2, BIG BUCKS, KEY-T, KEY-B, WHAMMY, DOUBLE WHAMMY, PRIZE, PICK A PRIZE, BIG BANK and 2 SPINS. Any
          other shows as typed. The edit lasts until a round is loaded.
        </p>
      </div>
    </form>
  );
});

export const SlideEditor = observer(function SlideEditor() {
  const { squares, pointer, spinning } = whammy();
  if (spinning) return <p>The board is spinning. Stop it to edit a slide.</p>;
  const { slides, showing } = at(squares, pointer - 1);
  return <Form key={`${pointer} ${showing}`} slide={at(slides, showing)} square={pointer} />;
});
