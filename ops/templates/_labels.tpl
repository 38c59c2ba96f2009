{{/* Each template here and in the other _*.tpl files takes `root`, and `component`: a role, or `migration`. */}}

{{- define "pin-rewards.selector" -}}
app.kubernetes.io/name: pin-rewards
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
{{- with .component }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end }}

{{- define "pin-rewards.labels" -}}
{{ include "pin-rewards.selector" . }}
app.kubernetes.io/managed-by: {{ .root.Release.Service }}
{{- end }}
