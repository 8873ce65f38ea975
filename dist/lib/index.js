import { library } from '../core/index.js';
export const { UserError, evaluate, record, render } = library;
