/** Shows a guest, in place of the page, a box for the invitation's code. */
export function askForCode(words: string): void {
  document.body.textContent = words;
}
