-- Until a table has statistics, the planner expects a matching row among its first few hundred, and scans for it.
-- This runs for each cancelled commission, so a first import would take a time that grows with the square of its size.
ALTER FUNCTION require_commission_is_free() SET enable_seqscan = off;
