#!/usr/bin/env node
import { reportFailure, runProgram } from './program.js';
import { guardStderr, say } from './shared/output.js';

guardStderr();
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has gone, as after `| head`: there is nobody left to tell.
  if (error.code === 'EPIPE') process.exit();
  say(`turnwright: cannot write the output: ${error.message}`);
  process.exit(1);
});
// Losing the messages is no reason to lose the results.
process.stderr.on('error', () => {});
// A write past the size limit must fail, not kill. write-file-atomic undoes Node's own setting.
process.on('SIGXFSZ', () => {});
process.on('uncaughtException', (error) => {
  reportFailure(error);
  process.exit();
});

await runProgram(process.argv);
