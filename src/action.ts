import { runAction } from './github/main.js';

await runAction();
