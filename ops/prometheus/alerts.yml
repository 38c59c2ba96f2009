# Each alert has an entry of the same name in docs/on-call/runbook.md.
groups:
  - name: rewards-consumers
    rules:
      - record: consumer:rewards_lag_seconds:max
        expr: max(rewards_crm_deals_lag_seconds)
        labels: { consumer: deals }
      - record: consumer:rewards_lag_seconds:max
        expr: max(rewards_identity_companies_lag_seconds)
        labels: { consumer: companies }
      - record: consumer:rewards_lag_seconds:max
        expr: max(rewards_approvals_lag_seconds)
        labels: { consumer: approvals }

      # `increase` misses what a new process counted before its first scrape, so a new series counts in full.
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum(increase(rewards_crm_deals_dlq_total[10m]) > 0
          or (rewards_crm_deals_dlq_total > 0 unless rewards_crm_deals_dlq_total offset 10m))
        labels: { consumer: deals }
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum(increase(rewards_identity_companies_dlq_total[10m]) > 0
          or (rewards_identity_companies_dlq_total > 0 unless rewards_identity_companies_dlq_total offset 10m))
        labels: { consumer: companies }
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum(increase(rewards_approvals_dlq_total[10m]) > 0
          or (rewards_approvals_dlq_total > 0 unless rewards_approvals_dlq_total offset 10m))
        labels: { consumer: approvals }

      - alert: RewardsConsumerLag
        expr: consumer:rewards_lag_seconds:max > 300
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.consumer }} consumer is more than 5 minutes behind.
          runbook: docs/on-call/runbook.md#rewardsconsumerlag

      - alert: RewardsPartitionStalled
        expr: max by (consumer) (rewards_consumer_stalled_seconds) > 120
        labels: { severity: critical }
        annotations:
          summary: A partition of the {{ $labels.consumer }} consumer has been paused for over 2 minutes.
          runbook: docs/on-call/runbook.md#rewardspartitionstalled

      - alert: RewardsPartitionHeld
        expr: max by (consumer) (rewards_consumer_held_seconds) > 120
        labels: { severity: warning }
        annotations:
          summary: Many records about one thing have held a partition of the {{ $labels.consumer }} consumer for over 2 minutes.
          runbook: docs/on-call/runbook.md#rewardspartitionheld

      - alert: RewardsConsumerDown
        expr: max by (consumer) (rewards_consumer_up) == 0 or absent(rewards_consumer_up{consumer="deals"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No process is consuming {{ $labels.consumer }}.
          runbook: docs/on-call/runbook.md#rewardsconsumerdown

      - alert: RewardsDeadLettered
        expr: consumer:rewards_dead_letters:increase10m > 0
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.consumer }} consumer has rejected a record.
          runbook: docs/on-call/runbook.md#rewardsdeadlettered

      - alert: RewardsDeadLettersUnhandled
        expr: max by (consumer) (rewards_dead_letters_unhandled) > 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: Dead letters of the {{ $labels.consumer }} consumer have waited for an hour.
          runbook: docs/on-call/runbook.md#rewardsdeadlettersunhandled

      - alert: RewardsRecordsLost
        expr: max by (consumer) (rewards_consumer_gaps_unacknowledged) > 0
        labels: { severity: critical }
        annotations:
          summary: Kafka removed records before the {{ $labels.consumer }} consumer had read them.
          runbook: docs/on-call/runbook.md#rewardsrecordslost

      - alert: RewardsContractMismatch
        expr: sum(increase(rewards_contract_mismatch_total[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: A producer sends another ContractVersion.
          runbook: docs/on-call/runbook.md#rewardscontractmismatch

  - name: rewards-money
    rules:
      - record: branch:rewards_cancel_forbidden:increase10m
        expr: >-
          sum(increase(rewards_accrual_cancel_forbidden_total[10m]) > 0
          or (rewards_accrual_cancel_forbidden_total > 0 unless rewards_accrual_cancel_forbidden_total offset 10m))
        labels: { branch: commission }
      - record: branch:rewards_cancel_forbidden:increase10m
        expr: >-
          sum(increase(rewards_referral_cancel_forbidden_total[10m]) > 0
          or (rewards_referral_cancel_forbidden_total > 0 unless rewards_referral_cancel_forbidden_total offset 10m))
        labels: { branch: referral }

      - alert: RewardsCancelForbidden
        expr: branch:rewards_cancel_forbidden:increase10m > 0
        labels: { severity: warning }
        annotations:
          summary: A {{ $labels.branch }} accrual of a cancelled deal needs manual compensation.
          runbook: docs/on-call/runbook.md#rewardscancelforbidden

      # Only a worker reports this series. With none, the gauges behind the outbox's and the tasks' alerts stay at 0.
      - alert: RewardsWorkerDown
        expr: absent(rewards_dead_letters_unhandled)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No process is running the worker role.
          runbook: docs/on-call/runbook.md#rewardsworkerdown

      - alert: RewardsOutboxStuck
        expr: max(rewards_outbox_oldest_age_seconds) > 300
        labels: { severity: critical }
        annotations:
          summary: A committed event has waited over 5 minutes for Kafka.
          runbook: docs/on-call/runbook.md#rewardsoutboxstuck

      - alert: RewardsProviderContradiction
        expr: >-
          sum by (provider) (increase(rewards_provider_contradictions_total[10m]) > 0
          or (rewards_provider_contradictions_total > 0 unless rewards_provider_contradictions_total offset 10m))
        labels: { severity: critical }
        annotations:
          summary: Provider {{ $labels.provider }} has contradicted the final status of a deposit.
          runbook: docs/on-call/runbook.md#rewardsprovidercontradiction

      - alert: RewardsTasksOverdue
        expr: max(rewards_tasks_overdue_now) > 0
        labels: { severity: warning }
        annotations:
          summary: A compensation task is overdue.
          runbook: docs/on-call/runbook.md#rewardstasksoverdue

      - alert: RewardsProposalOverdue
        expr: max(rewards_proposal_longest_wait_seconds) > 3 * 86400
        labels: { severity: warning }
        annotations:
          summary: A proposal has waited over three days for a person to decide it.
          runbook: docs/on-call/runbook.md#rewardsproposaloverdue

      - alert: RewardsApprovalStatusUnknown
        expr: >-
          sum(increase(rewards_approvals_unknown_status_total[1h]) > 0
          or (rewards_approvals_unknown_status_total > 0 unless rewards_approvals_unknown_status_total offset 1h))
        labels: { severity: warning }
        annotations:
          summary: An approval event had a status that is not known, and was skipped.
          runbook: docs/on-call/runbook.md#rewardsapprovalstatusunknown

      - alert: RewardsApprovalContradiction
        expr: >-
          sum(increase(rewards_approval_contradictions_total[1h]) > 0
          or (rewards_approval_contradictions_total > 0 unless rewards_approval_contradictions_total offset 1h))
        labels: { severity: critical }
        annotations:
          summary: The approval service has contradicted the decision on a correction.
          runbook: docs/on-call/runbook.md#rewardsapprovalcontradiction

      - alert: RewardsApprovalUnmatched
        expr: >-
          sum(increase(rewards_approvals_unmatched_total[1h]) > 0
          or (rewards_approvals_unmatched_total > 0 unless rewards_approvals_unmatched_total offset 1h))
        labels: { severity: warning }
        annotations:
          summary: An approval event has found no correction.
          runbook: docs/on-call/runbook.md#rewardsapprovalunmatched

      - alert: RewardsCompanyEventUnexpected
        expr: >-
          sum(increase(rewards_company_unexpected_events_total[1h]) > 0
          or (rewards_company_unexpected_events_total > 0 unless rewards_company_unexpected_events_total offset 1h))
        labels: { severity: warning }
        annotations:
          summary: A company event of an unknown type was skipped.
          runbook: docs/on-call/runbook.md#rewardscompanyeventunexpected

      - alert: RewardsEurRateExpiring
        expr: min by (currency) (rewards_eur_rate_seconds_left) < 12 * 3600 > -24 * 3600
        labels: { severity: warning }
        annotations:
          summary: The EUR rate of {{ $labels.currency }} is stale, or will be within 12 hours.
          runbook: docs/on-call/runbook.md#rewardseurrateexpiring

      - alert: RewardsDepositsWithoutRate
        expr: >-
          sum by (currency) (increase(rewards_deposits_without_rate_total{error_code="REWARDS_EUR_RATE_STALE"}[10m]) > 0
          or (rewards_deposits_without_rate_total{error_code="REWARDS_EUR_RATE_STALE"} > 0
          unless rewards_deposits_without_rate_total offset 10m))
        labels: { severity: critical }
        annotations:
          summary: Deposits in {{ $labels.currency }} are refused for want of a EUR rate.
          runbook: docs/on-call/runbook.md#rewardsdepositswithoutrate

      - alert: RewardsEurRateMissing
        expr: >-
          sum by (currency) (increase(rewards_deposits_without_rate_total{error_code="REWARDS_EUR_RATE_MISSING"}[10m]) > 0
          or (rewards_deposits_without_rate_total{error_code="REWARDS_EUR_RATE_MISSING"} > 0
          unless rewards_deposits_without_rate_total offset 10m))
        labels: { severity: warning }
        annotations:
          summary: A deposit was refused because {{ $labels.currency }} has never had a EUR rate.
          runbook: docs/on-call/runbook.md#rewardseurratemissing

      - alert: RewardsApprovalRefused
        expr: >-
          sum(increase(rewards_approvals_refused_total[10m]) > 0
          or (rewards_approvals_refused_total > 0 unless rewards_approvals_refused_total offset 10m))
        labels: { severity: warning }
        annotations:
          summary: An approval did not match its correction, and was not counted.
          runbook: docs/on-call/runbook.md#rewardsapprovalrefused

  - name: rewards-identity
    rules:
      - alert: RewardsIdentityProviderFailing
        expr: sum by (request) (increase(rewards_identity_provider_failures_total[3m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The identity provider keeps failing {{ $labels.request }} requests.
          runbook: docs/on-call/runbook.md#rewardsidentityproviderfailing

  - name: rewards-temporal
    rules:
      - alert: RewardsTaskQueueUnpolled
        expr: max by (task_queue, task_type) (rewards_task_queue_pollers) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No worker takes the {{ $labels.task_type }} tasks of {{ $labels.task_queue }}.
          runbook: docs/on-call/runbook.md#rewardstaskqueueunpolled

      # The window is long because Temporal waits ever longer before it offers a failed task again.
      - alert: RewardsWorkflowTasksFailing
        expr: >-
          sum by (workflow_type) (increase(temporal_workflow_task_execution_failed[15m]) > 0
          or (temporal_workflow_task_execution_failed > 0 unless temporal_workflow_task_execution_failed offset 15m))
        labels: { severity: warning }
        annotations:
          summary: A workflow task of {{ $labels.workflow_type }} has failed.
          runbook: docs/on-call/runbook.md#rewardsworkflowtasksfailing

      - alert: RewardsWorkflowsKeepFailing
        expr: sum by (workflow_type) (increase(temporal_workflow_failed[5m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Runs of {{ $labels.workflow_type }} keep failing.
          runbook: docs/on-call/runbook.md#rewardsworkflowskeepfailing

  - name: rewards-derived-data
    rules:
      - alert: RewardsReplicaNotFresh
        expr: min by (lineage) (rewards_lineage_fresh) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The replica {{ $labels.lineage }} is not fresh.
          runbook: docs/on-call/runbook.md#rewardsreplicanotfresh

      - alert: RewardsReconciliationFindings
        expr: max by (check) (rewards_reconciliation_findings > rewards_reconciliation_alert_threshold)
        labels: { severity: warning }
        annotations:
          summary: The check {{ $labels.check }} found more than its threshold.
          runbook: docs/on-call/runbook.md#rewardsreconciliationfindings

      - alert: RewardsReconciliationFailing
        expr: >-
          max(rewards_reconciliation_check_failed) > 0
          or time() - max(rewards_reconciliation_last_run_timestamp_seconds > 0) > 3 * max(rewards_reconciliation_period_seconds)
        labels: { severity: warning }
        annotations:
          summary: Reconciliation has failed, or has missed three runs.
          runbook: docs/on-call/runbook.md#rewardsreconciliationfailing
