{{- $own := dict "root" . "component" "migration" }}
apiVersion: batch/v1
kind: Job
metadata:
  # Under one name, a second attempt would delete a migration that Helm had only stopped waiting for.
  name: {{ .Release.Name | trunc 46 | trimSuffix "." }}-migration-{{ .Release.Revision }}
  labels:
    {{- include "pin-rewards.labels" $own | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 2
  ttlSecondsAfterFinished: 86400
  template:
    metadata:
      {{- include "pin-rewards.podMetadata" $own | nindent 6 }}
    spec:
      {{- include "pin-rewards.podSpec" $own | nindent 6 }}
      restartPolicy: Never
      containers:
        - args: [migrate]
          {{- include "pin-rewards.container" $own | nindent 10 }}
