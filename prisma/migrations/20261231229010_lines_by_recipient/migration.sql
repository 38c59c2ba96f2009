CREATE INDEX "distribution_line_recipient_id_idx" ON "distribution_line"("recipient_id");
