{{- define "pin-rewards.podMetadata" -}}
labels:
  {{- merge (include "pin-rewards.labels" . | fromYaml) (.root.Values.pod.labels | default dict) | toYaml | nindent 2 }}
{{- with .root.Values.pod.annotations }}
annotations:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* What every pod's spec has beside its container. */}}
{{- define "pin-rewards.podSpec" -}}
automountServiceAccountToken: false
# Kubernetes would turn a Service named `rewards` into REWARDS_PORT=tcp://….
enableServiceLinks: false
# The user is the image's, or the one that the cluster assigns.
securityContext:
  runAsNonRoot: true
  seccompProfile: { type: RuntimeDefault }
{{- range $field, $value := omit .root.Values.pod "labels" "annotations" }}
{{- with $value }}
{{ dict $field . | toYaml }}
{{- end }}
{{- end }}
volumes:
  - name: tmp
    emptyDir: { sizeLimit: {{ .root.Values.temporaryFolderLimit | quote }} }
  {{- range $folder, $source := .root.Values.files }}
  - name: files-{{ $folder }}
    {{- if $source.secret }}
    secret: { secretName: {{ $source.secret | quote }} }
    {{- else }}
    configMap: { name: {{ $source.configMap | quote }} }
    {{- end }}
  {{- end }}
{{- end }}

{{/* What every container has beside its arguments and its probes. */}}
{{- define "pin-rewards.container" -}}
name: {{ .component }}
image: {{ .root.Values.image | quote }}
env:
  {{- range $name, $source := include "pin-rewards.environment" . | fromYaml }}
  - name: {{ $name | quote }}
    {{- toYaml $source | nindent 4 }}
  {{- end }}
{{- with (get .root.Values .component).resources }}
resources:
  {{- toYaml . | nindent 2 }}
{{- end }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
volumeMounts:
  - { name: tmp, mountPath: /tmp }
  {{- range $folder, $_ := .root.Values.files }}
  - { name: files-{{ $folder }}, mountPath: /etc/rewards/{{ $folder }}, readOnly: true }
  {{- end }}
{{- end }}
