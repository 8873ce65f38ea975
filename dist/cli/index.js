#!/usr/bin/env node
import { startCli } from '../core/index.js';
await startCli();
