// Loaded into the measured process, to tell its peak memory in kilobytes on descriptor 3.
import { writeSync } from 'node:fs';

process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
