import { ensureBuild } from './setup/project.mjs';
import { runScript } from './setup/run.mjs';

await runScript(() => {
  ensureBuild();
  return 0;
});
