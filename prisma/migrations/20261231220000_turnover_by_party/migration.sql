-- All that the turnover sheet by party reads, in the order of its groups.
CREATE INDEX "ledger_entry_turnover_idx" ON "ledger_entry"("currency", "party_id", "debit", "credit", "posted_on", "amount_minor");
