/** OSC 52. A terminal may ignore it, and never says so. */
export function clipboardOffer(text: string): string {
  return `\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x07`;
}
