// Loaded into each server under test, so that the benchmark can ask for its CPU time.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.((user + system) / 1e6);
});
process.channel?.unref();
