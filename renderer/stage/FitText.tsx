import { observer } from 'mobx-react-lite';
import { classes } from './classes';
import { fit, fitLines } from './fit';
import styles from './FitText.module.css';
import { emWidth, FontScope, type Face } from './fonts';
import { use } from 'react';

/** `title` is gold that stands on the backdrop, which a theme may have made light. */
export type Ink = 'light' | 'dark' | 'gold' | 'title' | 'backdrop' | 'plain';

export interface FitTextProps {
  /** One text to break as needed, or lines that are already broken. */
  text: string | readonly string[];
  width: number;
  height: number;
  largest?: number;
  mostLines?: number;
  lineHeight?: number;
  ink?: Ink;
  face?: Face;
  className?: string;
}

/** In ems: room for the outline. */
const MARGIN = 0.16;

/** Text as large as its box allows, in the stage's lettering. */
export const FitText = observer(function FitText(props: FitTextProps) {
  const {
    text,
    width,
    height,
    largest = height,
    mostLines = 1,
    lineHeight = 1,
    ink = 'light',
    face = 'display',
    className,
  } = props;
  const box = { width, height, largest, mostLines, lineHeight };
  const scope = use(FontScope);
  const measure = (line: string): number => emWidth(line, face, scope) + MARGIN;
  const { lines, size, squeeze } =
    typeof text === 'string'
      ? fit(text, box, measure)
      : fitLines(
          text.map((line, index) => (index < text.length - 1 ? `${line} ` : line)),
          box,
          measure,
        );
  return (
    <span
      className={classes(styles.text, styles[face], styles[ink], className)}
      style={{
        fontSize: size,
        lineHeight,
        // Indented lines are code or verse, which stand flush left.
        ...(typeof text === 'string' && text.includes('\n ') && { alignItems: 'start' }),
        ...(squeeze < 1 && { width, alignItems: 'center', scale: `${squeeze} 1` }),
      }}
      dir="auto"
    >
      {lines.map((line, index) => (
        <span key={index} data-text={ink === 'gold' || ink === 'title' ? line : undefined}>
          {line}
        </span>
      ))}
    </span>
  );
});

/** Dark lettering on a bright colour, and light on a deep one. */
export function inkOn(color: string): Ink {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (start) => (parseInt(color.slice(start, start + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.42 ? 'dark' : 'light';
}
