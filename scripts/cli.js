#!/usr/bin/env node
import { buildIfStale } from './launcher/build.js';
import { runCommandLine } from './launcher/runtime.js';

buildIfStale();
process.exitCode = await runCommandLine(process.argv.slice(2));
