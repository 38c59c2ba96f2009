// Preloaded into the clerks' service, whose clock then shows the day that the latest request named.
import { subscribe } from 'node:diagnostics_channel';

const RealDate = Date;
let offsetMs = 0;
const now = () => RealDate.now() + offsetMs;

subscribe('http.server.request.start', ({ request }) => {
  offsetMs = Number(request.headers['x-clock-offset-ms'] ?? offsetMs);
});

globalThis.Date = new Proxy(RealDate, {
  construct: (target, given, newTarget) => Reflect.construct(target, given.length > 0 ? given : [now()], newTarget),
  get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
});
