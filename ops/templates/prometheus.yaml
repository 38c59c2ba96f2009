{{- $all := dict "root" . }}
{{- $labels := merge (include "pin-rewards.labels" $all | fromYaml) (.Values.prometheus.labels | default dict) }}
{{- if .Values.prometheus.scrape }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ .Release.Name | quote }}
  labels:
    {{- toYaml $labels | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "pin-rewards.selector" $all | nindent 6 }}
  podMetricsEndpoints:
    - port: http
      path: /metrics
      interval: 30s
      # The rules group by these two and by `namespace`, which the operator adds.
      relabelings:
        - { action: replace, targetLabel: job, replacement: pin-rewards }
        - action: replace
          targetLabel: installation
          replacement: {{ .Values.prometheus.installation | default (printf "%s/%s" .Release.Namespace .Release.Name) | quote }}
{{- end }}
{{- if .Values.prometheus.rules }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ .Release.Name | quote }}
  labels:
    {{- toYaml $labels | nindent 4 }}
spec:
  {{- .Files.Get "prometheus/alerts.yml" | nindent 2 }}
{{- end }}
