import { hideAbortedRecords } from './aborted-records.js';
import { registerCodecs } from './codecs.js';
import { crashAfterFailedJoins } from './failed-joins.js';
import { dropFormerSockets } from './former-sockets.js';
import { keepGroupDenials } from './group-denials.js';
import { calmIdleTimers } from './idle-timers.js';
import { readLargeBatches } from './large-batches.js';
import { stopLateFetchers } from './late-fetchers.js';
import { announceOffsetResets } from './offset-resets.js';
import { keepTopicRefusals } from './topic-refusals.js';
import { keepHeadersVerbatim } from './verbatim-headers.js';

// Applied once, as this module loads. A patch to the files in node_modules would not reach an installed package.
registerCodecs();
readLargeBatches();
// After `readLargeBatches`, whose records it marks.
hideAbortedRecords();
keepHeadersVerbatim();
calmIdleTimers();
announceOffsetResets();
keepTopicRefusals();
keepGroupDenials();
crashAfterFailedJoins();
dropFormerSockets();
stopLateFetchers();
