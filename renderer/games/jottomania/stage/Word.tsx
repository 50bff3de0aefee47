import { range } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { WORD_LENGTH } from '@shared/games/jottomania/rules/constants';
import { jotto } from '../view';
import { Tile } from './Tile';

/** The five large tiles: what is being typed, and at the end the word itself. */
export const Word = observer(function Word({ className }: { className: string | undefined }) {
  const { typed, word, phase } = jotto();
  const shown = phase === 'ready' ? 'JOTTO' : word;
  return (
    <div className={className} data-word>
      {range(WORD_LENGTH).map((place) => {
        const letter = (shown ?? typed)[place];
        const look = shown ? 'gold' : letter ? 'ivory' : 'hidden';
        return (
          <Tile key={`${place}${look}`} letter={letter ?? '?'} look={look} place={shown ? place * 2 : 0} />
        );
      })}
    </div>
  );
});
