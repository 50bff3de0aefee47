import { once } from 'es-toolkit';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const filter = once(
  () => new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
);

/** The filter reads digits as letters, so a number that stands alone is left out.  */
export function isFoul(name: string): boolean {
  return filter().hasMatch(name.replace(/(^| )\d+(?= |$)/g, ''));
}
