{{- range $role := list "ingest" "worker" "api" }}
{{- $own := dict "root" $ "component" $role }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $.Release.Name }}-{{ $role }}
  labels:
    {{- include "pin-rewards.labels" $own | nindent 4 }}
spec:
  maxUnavailable: 1
  # In a server's outage no pod is ready, which must not keep a node from being drained.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "pin-rewards.selector" $own | nindent 6 }}
{{- end }}
