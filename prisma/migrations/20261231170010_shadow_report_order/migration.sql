-- The report is in the order of deals, and an old event may name none.
CREATE INDEX "old_cancellation_place_idx" ON "old_cancellation" (coalesce(deal_id, accrual_id));
