import { ensureBuild } from '../cli/setup/project.mjs';
import { runScript } from '../cli/setup/run.mjs';

await runScript(() => {
  ensureBuild();
  return 0;
});
