import pg from 'pg';

/** Runs the statements on a connection of their own. The time leaves out the connecting. */
export async function execute(url: string, sql: string): Promise<{ rows: number | null; seconds: number }> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    const startedAt = performance.now();
    const { rowCount } = await client.query(sql);
    return { rows: rowCount, seconds: (performance.now() - startedAt) / 1000 };
  } finally {
    await client.end();
  }
}
