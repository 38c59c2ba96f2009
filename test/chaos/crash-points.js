// Preloaded into the service, which has no test hooks of its own. It logs synchronously, so a SIGKILL on a log line
// lands exactly between that step and the next. A file named after the line arms the kill, for one process, once.
import fs from 'node:fs';
import { join } from 'node:path';

const armed = process.env.CHAOS_CRASH_POINTS;
const POINT = /"msg":"(committed|events-published|committing-offsets)"/;
const { writeSync } = fs;

fs.writeSync = (descriptor, data, ...rest) => {
  const written = writeSync(descriptor, data, ...rest);
  const point = POINT.exec(String(data))?.[1];
  if (point && claim(point)) process.kill(process.pid, 'SIGKILL');
  return written;
};

function claim(point) {
  try {
    fs.renameSync(join(armed, point), join(armed, `taken-by-${process.pid}`));
    return true;
  } catch {
    return false;
  }
}
