CREATE INDEX "deposit_company_id_reference_idx" ON "deposit"("company_id", lower("reference"));
