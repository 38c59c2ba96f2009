// The SDK captures and source-maps a stack for every promise of a workflow, which at the usual ten frames takes about a
// quarter of the workflow thread's time. Three frames still locate an error.
Error.stackTraceLimit = 3;

export {};
