// Loaded into both servers. It tells the benchmark the processor time of all threads, and the most memory so far.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('disconnect', () => process.exit());
  process.on('message', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    process.send({ milliseconds: (userCPUTime + systemCPUTime) / 1000, megabytes: (maxRSS * 1024) / 1e6 });
  });
}
