import { CueSheet } from './CueSheet';
import { Prompter } from './Prompter';

/** The two screens that the audience must not see, and that have no controls. */
export function Backstage({ page }: { page: 'prompter' | 'crew' }) {
  return page === 'prompter' ? <Prompter /> : <CueSheet />;
}
