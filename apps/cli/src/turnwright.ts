#!/usr/bin/env node
import { runProgram } from './program.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has gone, as after `| head`: there is nobody left to tell.
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`turnwright: cannot write the output: ${error.message}\n`);
  process.exit(1);
});
// Losing the messages is no reason to lose the results.
process.stderr.on('error', () => {});
// A write past the size limit must fail, not kill. write-file-atomic undoes Node's own setting.
process.on('SIGXFSZ', () => {});

await runProgram(process.argv);
