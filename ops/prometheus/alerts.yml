# Each alert has an entry of the same name in docs/on-call/runbook.md.
# Every rule keeps the labels `job`, `namespace` and `installation`, so that one installation never answers for another.
groups:
  - name: rewards-consumers
    rules:
      - record: consumer:rewards_lag_seconds:max
        expr: max by (job, namespace, installation) (rewards_crm_deals_lag_seconds)
        labels: { consumer: deals }
      - record: consumer:rewards_lag_seconds:max
        expr: max by (job, namespace, installation) (rewards_identity_companies_lag_seconds)
        labels: { consumer: companies }
      - record: consumer:rewards_lag_seconds:max
        expr: max by (job, namespace, installation) (rewards_approvals_lag_seconds)
        labels: { consumer: approvals }
      - record: consumer:rewards_lag_seconds:max
        expr: max by (job, namespace, installation) (rewards_accrual_feed_lag_seconds)
        labels: { consumer: accruals }
      - record: consumer:rewards_lag_seconds:max
        expr: max by (job, namespace, installation) (rewards_old_commissions_lag_seconds)
        labels: { consumer: old-commissions }
      - record: consumer:rewards_lag_seconds:max
        expr: max by (job, namespace, installation) (rewards_old_referrals_lag_seconds)
        labels: { consumer: old-referrals }

      - alert: RewardsConsumerLag
        expr: consumer:rewards_lag_seconds:max > 300
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.consumer }} consumer is more than 5 minutes behind.
          runbook: docs/on-call/runbook.md#rewardsconsumerlag

      - alert: RewardsPartitionStalled
        expr: max by (job, namespace, installation, consumer) (rewards_consumer_stalled_seconds) > 120
        labels: { severity: critical }
        annotations:
          summary: A partition of the {{ $labels.consumer }} consumer has been paused for over 2 minutes.
          runbook: docs/on-call/runbook.md#rewardspartitionstalled

      - alert: RewardsPartitionHeld
        expr: max by (job, namespace, installation, consumer) (rewards_consumer_held_seconds) > 120
        labels: { severity: warning }
        annotations:
          summary: Many records about one thing have held a partition of the {{ $labels.consumer }} consumer for over 2 minutes.
          runbook: docs/on-call/runbook.md#rewardspartitionheld

      # It is out of its group, or has vanished, or its installation has had none for a week, or none is scraped at all.
      - alert: RewardsConsumerDown
        expr: >-
          max by (job, namespace, installation, consumer) (rewards_consumer_up) == 0
          or group by (job, namespace, installation, consumer) (last_over_time(rewards_consumer_up{consumer="deals"}[7d]))
          unless group by (job, namespace, installation, consumer) (rewards_consumer_up{consumer="deals"})
          or (label_replace(group by (installation) (rewards_outbox_pending{installation!=""}), "consumer", "deals", "", "")
          unless on (installation) last_over_time(rewards_consumer_up{consumer="deals"}[7d]))
          or absent_over_time(rewards_consumer_up{consumer="deals"}[7d])
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No process is consuming {{ $labels.consumer }}.
          runbook: docs/on-call/runbook.md#rewardsconsumerdown

      - alert: RewardsConsumerGroupTaken
        expr: max by (job, namespace, installation, consumer) (rewards_consumer_group_taken) == 1
        labels: { severity: critical }
        annotations:
          summary: Another program has joined the consumer group of {{ $labels.consumer }}.
          runbook: docs/on-call/runbook.md#rewardsconsumergrouptaken

      - alert: RewardsDeadLettersUnhandled
        expr: max by (job, namespace, installation, consumer) (rewards_dead_letters_unhandled) > 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: Dead letters of the {{ $labels.consumer }} consumer have waited for an hour.
          runbook: docs/on-call/runbook.md#rewardsdeadlettersunhandled

      - alert: RewardsRecordsLost
        expr: max by (job, namespace, installation, consumer) (rewards_consumer_gaps_unacknowledged) > 0
        labels: { severity: critical }
        annotations:
          summary: Kafka removed records before the {{ $labels.consumer }} consumer had read them.
          runbook: docs/on-call/runbook.md#rewardsrecordslost

      - alert: RewardsRestoreOpen
        expr: max by (job, namespace, installation) (rewards_restore_open) > 0
        labels: { severity: critical }
        annotations:
          summary: The database may have lost writes, and payouts are held until its restore is finished.
          runbook: docs/on-call/runbook.md#rewardsrestoreopen

  # These alert on a single event. `increase` misses what a process counted before its first scrape, so each
  # evaluation records how much a counter has grown since it was last seen, or all of it if it has never been seen.
  - name: rewards-counted-events
    rules:
      - record: instance:rewards_counter:total
        expr: >-
          label_replace(rewards_crm_deals_dlq_total, "counter", "rewards_crm_deals_dlq_total", "", "")
          or label_replace(rewards_identity_companies_dlq_total, "counter", "rewards_identity_companies_dlq_total", "", "")
          or label_replace(rewards_accrual_feed_dlq_total, "counter", "rewards_accrual_feed_dlq_total", "", "")
          or label_replace(rewards_old_commissions_dlq_total, "counter", "rewards_old_commissions_dlq_total", "", "")
          or label_replace(rewards_old_referrals_dlq_total, "counter", "rewards_old_referrals_dlq_total", "", "")
          or label_replace(rewards_approvals_dlq_total, "counter", "rewards_approvals_dlq_total", "", "")
          or label_replace(rewards_accrual_cancel_forbidden_total, "counter", "rewards_accrual_cancel_forbidden_total", "", "")
          or label_replace(rewards_referral_cancel_forbidden_total, "counter", "rewards_referral_cancel_forbidden_total", "", "")
          or label_replace(rewards_contract_mismatch_total, "counter", "rewards_contract_mismatch_total", "", "")
          or label_replace(rewards_provider_contradictions_total, "counter", "rewards_provider_contradictions_total", "", "")
          or label_replace(rewards_approvals_unknown_status_total, "counter", "rewards_approvals_unknown_status_total", "", "")
          or label_replace(rewards_approval_contradictions_total, "counter", "rewards_approval_contradictions_total", "", "")
          or label_replace(rewards_approvals_unmatched_total, "counter", "rewards_approvals_unmatched_total", "", "")
          or label_replace(rewards_approvals_refused_total, "counter", "rewards_approvals_refused_total", "", "")
          or label_replace(rewards_company_unexpected_events_total, "counter", "rewards_company_unexpected_events_total", "", "")
          or label_replace(rewards_deposits_without_rate_total, "counter", "rewards_deposits_without_rate_total", "", "")
          or label_replace(temporal_workflow_task_execution_failed, "counter", "temporal_workflow_task_execution_failed", "", "")
          or label_replace(temporal_request_failure, "counter", "temporal_request_failure", "", "")

      # With its process's start as a label, a counter is a new series after a restart, and the same after a failed scrape.
      - record: process:rewards_counter:total
        expr: >-
          instance:rewards_counter:total * on (job, instance, installation) group_left (started)
          count_values by (job, instance, installation) ("started", max by (job, instance, installation) (process_start_time_seconds))
          or ignoring (started) instance:rewards_counter:total

      - record: process:rewards_counter:increase
        expr: >-
          (process:rewards_counter:total - last_over_time(process:rewards_counter:total[1d] offset 1s) >= 0
          or process:rewards_counter:total) > 0

      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_crm_deals_dlq_total"}[10m]))
        labels: { consumer: deals }
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_identity_companies_dlq_total"}[10m]))
        labels: { consumer: companies }
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_approvals_dlq_total"}[10m]))
        labels: { consumer: approvals }
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_accrual_feed_dlq_total"}[10m]))
        labels: { consumer: accruals }
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_old_commissions_dlq_total"}[10m]))
        labels: { consumer: old-commissions }
      - record: consumer:rewards_dead_letters:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_old_referrals_dlq_total"}[10m]))
        labels: { consumer: old-referrals }

      - alert: RewardsDeadLettered
        expr: consumer:rewards_dead_letters:increase10m > 0
        labels: { severity: critical }
        annotations:
          summary: The {{ $labels.consumer }} consumer has rejected a record.
          runbook: docs/on-call/runbook.md#rewardsdeadlettered

      - record: branch:rewards_cancel_forbidden:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_accrual_cancel_forbidden_total"}[10m]))
        labels: { branch: commission }
      - record: branch:rewards_cancel_forbidden:increase10m
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_referral_cancel_forbidden_total"}[10m]))
        labels: { branch: referral }

      - alert: RewardsCancelForbidden
        expr: branch:rewards_cancel_forbidden:increase10m > 0
        labels: { severity: warning }
        annotations:
          summary: A {{ $labels.branch }} accrual of a cancelled deal needs manual compensation.
          runbook: docs/on-call/runbook.md#rewardscancelforbidden

      - alert: RewardsContractMismatch
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_contract_mismatch_total"}[1h]))
        labels: { severity: warning }
        annotations:
          summary: A producer sends another ContractVersion.
          runbook: docs/on-call/runbook.md#rewardscontractmismatch

      - alert: RewardsProviderContradiction
        expr: >-
          sum by (job, namespace, installation, provider)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_provider_contradictions_total"}[10m]))
        labels: { severity: critical }
        annotations:
          summary: Provider {{ $labels.provider }} has contradicted the final status of a deposit.
          runbook: docs/on-call/runbook.md#rewardsprovidercontradiction

      - alert: RewardsApprovalStatusUnknown
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_approvals_unknown_status_total"}[1h]))
        labels: { severity: warning }
        annotations:
          summary: An approval event had a status that is not known, and was skipped.
          runbook: docs/on-call/runbook.md#rewardsapprovalstatusunknown

      - alert: RewardsApprovalContradiction
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_approval_contradictions_total"}[1h]))
        labels: { severity: critical }
        annotations:
          summary: The approval service has contradicted the decision on a correction.
          runbook: docs/on-call/runbook.md#rewardsapprovalcontradiction

      - alert: RewardsApprovalUnmatched
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_approvals_unmatched_total"}[1h]))
        labels: { severity: warning }
        annotations:
          summary: An approval event has found no correction.
          runbook: docs/on-call/runbook.md#rewardsapprovalunmatched

      - alert: RewardsApprovalRefused
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_approvals_refused_total"}[10m]))
        labels: { severity: warning }
        annotations:
          summary: An approval did not match its correction, and was not counted.
          runbook: docs/on-call/runbook.md#rewardsapprovalrefused

      - alert: RewardsCompanyEventUnexpected
        expr: >-
          sum by (job, namespace, installation)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_company_unexpected_events_total"}[1h]))
        labels: { severity: warning }
        annotations:
          summary: A company event of an unknown type was skipped.
          runbook: docs/on-call/runbook.md#rewardscompanyeventunexpected

      - alert: RewardsMailServerFailing
        expr: max by (job, namespace, installation, server) (rewards_mail_server_up) == 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: The mail server {{ $labels.server }} does not answer, or does not admit the service.
          runbook: docs/on-call/runbook.md#rewardsmailserverfailing

      # The delay lets a backlog drain after mail is switched on.
      - alert: RewardsMailStuck
        expr: max by (job, namespace, installation) (rewards_mail_longest_wait_seconds) > 7200
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A paper has waited over two hours to be mailed.
          runbook: docs/on-call/runbook.md#rewardsmailstuck

      - alert: RewardsDepositsWithoutRate
        expr: >-
          sum by (job, namespace, installation, currency)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_deposits_without_rate_total", error_code="REWARDS_EUR_RATE_STALE"}[10m]))
        labels: { severity: critical }
        annotations:
          summary: Deposits in {{ $labels.currency }} are refused for want of a EUR rate.
          runbook: docs/on-call/runbook.md#rewardsdepositswithoutrate

      - alert: RewardsEurRateMissing
        expr: >-
          sum by (job, namespace, installation, currency)
          (sum_over_time(process:rewards_counter:increase{counter="rewards_deposits_without_rate_total", error_code="REWARDS_EUR_RATE_MISSING"}[10m]))
        labels: { severity: warning }
        annotations:
          summary: A deposit was refused because {{ $labels.currency }} has never had a EUR rate.
          runbook: docs/on-call/runbook.md#rewardseurratemissing

      # The window is long because Temporal waits ever longer before it offers a failed task again.
      - alert: RewardsWorkflowTasksFailing
        expr: >-
          sum by (job, namespace, installation, workflow_type)
          (sum_over_time(process:rewards_counter:increase{counter="temporal_workflow_task_execution_failed"}[15m]))
        labels: { severity: warning }
        annotations:
          summary: A workflow task of {{ $labels.workflow_type }} has failed.
          runbook: docs/on-call/runbook.md#rewardsworkflowtasksfailing

      # Temporal forgets a task that has timed out, so it refuses the worker's late answer. It also refuses the
      # answer for a run that was terminated meanwhile, so one refusal is not enough.
      - alert: RewardsWorkflowTasksTimingOut
        expr: >-
          sum by (job, namespace, installation) (sum_over_time(process:rewards_counter:increase{counter="temporal_request_failure",
          operation=~"RespondWorkflowTask(Completed|Failed)", status_code="NOT_FOUND"}[15m])) >= 3
        labels: { severity: warning }
        annotations:
          summary: Workflow tasks keep timing out.
          runbook: docs/on-call/runbook.md#rewardsworkflowtaskstimingout

  - name: rewards-money
    rules:
      # Only a worker reports this series. With none, the gauges behind the outbox's and the tasks' alerts stay at 0.
      - alert: RewardsWorkerDown
        expr: >-
          group by (job, namespace, installation) (last_over_time(rewards_dead_letters_unhandled[7d]))
          unless group by (job, namespace, installation) (rewards_dead_letters_unhandled)
          or (group by (installation) (rewards_outbox_pending{installation!=""})
          unless on (installation) last_over_time(rewards_dead_letters_unhandled[7d]))
          or absent_over_time(rewards_dead_letters_unhandled[7d])
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No process is running the worker role.
          runbook: docs/on-call/runbook.md#rewardsworkerdown

      - alert: RewardsOutboxStuck
        expr: max by (job, namespace, installation) (rewards_outbox_oldest_age_seconds) > 300
        labels: { severity: critical }
        annotations:
          summary: A committed event has waited over 5 minutes for Kafka.
          runbook: docs/on-call/runbook.md#rewardsoutboxstuck

      - alert: RewardsTasksOverdue
        expr: max by (job, namespace, installation) (rewards_tasks_overdue_now) > 0
        labels: { severity: warning }
        annotations:
          summary: A compensation task is overdue.
          runbook: docs/on-call/runbook.md#rewardstasksoverdue

      - alert: RewardsConflictsOpen
        expr: max by (job, namespace, installation) (rewards_conflicts_open) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A record contradicts a stored accrual, which is not paid until people decide.
          runbook: docs/on-call/runbook.md#rewardsconflictsopen

      - alert: RewardsProposalOverdue
        expr: max by (job, namespace, installation) (rewards_proposal_longest_wait_seconds) > 3 * 86400
        labels: { severity: warning }
        annotations:
          summary: A proposal has waited over three days for a person to decide it.
          runbook: docs/on-call/runbook.md#rewardsproposaloverdue

      - alert: RewardsEurRateExpiring
        expr: min by (job, namespace, installation, currency) (rewards_eur_rate_seconds_left) < 12 * 3600 > -24 * 3600
        labels: { severity: warning }
        annotations:
          summary: The EUR rate of {{ $labels.currency }} is stale, or will be within 12 hours.
          runbook: docs/on-call/runbook.md#rewardseurrateexpiring

  - name: rewards-identity
    rules:
      - alert: RewardsIdentityProviderFailing
        expr: sum by (job, namespace, installation, request) (increase(rewards_identity_provider_failures_total[3m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The identity provider keeps failing {{ $labels.request }} requests.
          runbook: docs/on-call/runbook.md#rewardsidentityproviderfailing

  - name: rewards-temporal
    rules:
      - alert: RewardsTaskQueueUnpolled
        expr: max by (job, namespace, installation, task_queue, task_type) (rewards_task_queue_pollers) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No worker takes the {{ $labels.task_type }} tasks of {{ $labels.task_queue }}.
          runbook: docs/on-call/runbook.md#rewardstaskqueueunpolled

      - alert: RewardsWorkflowsKeepFailing
        expr: sum by (job, namespace, installation, workflow_type) (increase(temporal_workflow_failed[5m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Runs of {{ $labels.workflow_type }} keep failing.
          runbook: docs/on-call/runbook.md#rewardsworkflowskeepfailing

  - name: rewards-derived-data
    rules:
      - alert: RewardsReplicaNotFresh
        expr: min by (job, namespace, installation, lineage) (rewards_lineage_fresh) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The replica {{ $labels.lineage }} is not fresh.
          runbook: docs/on-call/runbook.md#rewardsreplicanotfresh

      - alert: RewardsReconciliationFindings
        expr: max by (job, namespace, installation, check) (rewards_reconciliation_findings > rewards_reconciliation_alert_threshold)
        labels: { severity: warning }
        annotations:
          summary: The check {{ $labels.check }} found more than its threshold.
          runbook: docs/on-call/runbook.md#rewardsreconciliationfindings

      - alert: RewardsReconciliationFailing
        expr: >-
          max by (job, namespace, installation) (rewards_reconciliation_check_failed) > 0
          or time() - max by (job, namespace, installation) (rewards_reconciliation_last_run_timestamp_seconds > 0)
          > 3 * max by (job, namespace, installation) (rewards_reconciliation_period_seconds)
        labels: { severity: warning }
        annotations:
          summary: Reconciliation has failed, or has missed three runs.
          runbook: docs/on-call/runbook.md#rewardsreconciliationfailing
