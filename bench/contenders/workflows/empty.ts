export function Empty(): Promise<void> {
  return Promise.resolve();
}
