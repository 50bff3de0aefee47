import { observer } from 'mobx-react-lite';
import { describeProblem } from '@shared/formats/problems';
import { store } from '../../link/store';
import styles from './panels.module.css';

/** Every problem that the latest attempt to load a file found, by name and line. */
export const FileReports = observer(function FileReports() {
  const problems = store.host.fileReports.flatMap(({ name, problems: found }) =>
    found.map((problem) => ({ name, problem })),
  );
  if (problems.length === 0) return null;
  return (
    <ul aria-label="Problems in the file">
      {problems.map(({ name, problem }, index) => (
        <li key={index} className={styles[problem.severity]}>
          {problem.severity === 'error' ? 'Error' : 'Warning'}: {describeProblem(name, problem)}
        </li>
      ))}
    </ul>
  );
});
