/** Lets a menu offer to install the site as an app, in the browsers that allow asking. */

/** @type {(Event & {prompt?: () => Promise<unknown>}) | null} */
let invitation = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = event;
});

export function canInstall() {
  return invitation !== null;
}

/** Call it from a click. */
export async function promptInstall() {
  const prompt = invitation?.prompt?.();
  invitation = null;
  await prompt;
}
