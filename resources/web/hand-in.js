// Getting the one-line answer out of the page: to the clipboard, or into a file.

/* global byId */
/* exported copyAnswer, saveAnswer */

/** @returns {HTMLTextAreaElement} */
function getLine() {
  return /** @type {HTMLTextAreaElement} */ (byId("line"));
}

/**
 * The line is left selected, for a browser that does not let a page write to the clipboard.
 *
 * @param {Exercise} exercise
 */
async function copyAnswer(exercise) {
  getLine().select();
  try {
    await navigator.clipboard.writeText(getLine().value);
    byId("handed").textContent = exercise.words.copied;
  } catch (refusal) {
    byId("handed").textContent = exercise.words.selected;
  }
}

/** @param {Exercise} exercise */
function saveAnswer(exercise) {
  const link = document.createElement("a");

  link.href = URL.createObjectURL(new Blob([`${getLine().value}\n`], { type: "text/plain" }));
  link.download = `${exercise.student}.txt`;
  link.click();
  byId("handed").textContent = exercise.words.saved;
}
