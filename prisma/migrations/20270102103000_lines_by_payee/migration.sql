-- Each correction looks for the transfers that have gone out to its developer.
CREATE INDEX "bank_line_payee_idx" ON "bank_line"("counterparty_inn") WHERE (direction = 'Out'::direction);
