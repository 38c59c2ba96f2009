/** The Web UI renders details as Markdown. This keeps what people typed as text, on one line. */
export function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
