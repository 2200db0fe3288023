import { join } from 'node:path';
import { ROOT } from '../../scripts/build.ts';

export { ensureBuilt, ROOT } from '../../scripts/build.ts';

/** The built bot. BOSUN_COMMAND points the tests at an installed copy. */
export const MAIN = process.env.BOSUN_COMMAND ?? join(ROOT, 'dist/main.js');
