// What src/teach/web/pt-web-page.c puts in a page, and how its words and times are shown.
// The scripts of this folder stand in one script element, so they share their globals.

/* exported byId, create, format, readExercise, showTime */

/**
 * Times are whole ticks, as in the C code, so that ties are exact.
 *
 * @typedef {object} Task
 * @property {string} name
 * @property {number} ticks
 * @property {number} x
 * @property {number} y
 * @property {number} start The processor that it is on at first.
 * @property {boolean} isPinned
 *
 * @typedef {[number, number, number]} Message Its two tasks, and its ticks.
 *
 * @typedef {object} Processor
 * @property {string} name
 * @property {string} fill
 * @property {string} ink
 * @property {number} speed In hundredths.
 * @property {number[]} path The clusters that hold it, from the top down.
 * @property {string | null} heading Its host and speed, on a machine.
 *
 * @typedef {object} Link
 * @property {number} factor In hundredths.
 * @property {number} startup
 *
 * @typedef {object} Exercise
 * @property {"split" | "swap" | "pick"} gesture
 * @property {string | null} variant Null on a page that is not homework.
 * @property {string | null} student
 * @property {string} goal
 * @property {string | null} instructions
 * @property {number} ticksPerUnit
 * @property {number | null} limit Null if `count` is asked for.
 * @property {string} limitText
 * @property {number | null} count
 * @property {boolean} isMachine
 * @property {Task[]} tasks
 * @property {Message[]} messages
 * @property {Processor[]} processors
 * @property {Link[]} links By level.
 * @property {Record<string, string>} words Translated.
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Adds a child of the parent's own kind, HTML or SVG. Text is never read as markup.
 *
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 * @returns {HTMLElement}
 */
function create(parent, tag, attributes, text = "") {
  const child = /** @type {HTMLElement} */ (document.createElementNS(parent.namespaceURI, tag));

  for (const [name, value] of Object.entries(attributes)) {
    child.setAttribute(name, String(value));
  }
  child.textContent = text;
  return parent.appendChild(child);
}

/** @returns {Exercise} */
function readExercise() {
  return JSON.parse(byId("exercise").textContent || "");
}

/**
 * Fills in `%s` and `%2$s`, as printf() does.
 *
 * @param {string} template
 * @param {...(string | number)} values
 * @returns {string}
 */
function format(template, ...values) {
  let next = 0;

  return template.replace(/%(?:(\d)\$)?s/g, (_, place) =>
    String(values[place ? place - 1 : next++]),
  );
}

/**
 * @param {Exercise} exercise
 * @param {number} ticks
 * @returns {string}
 */
function showTime(exercise, ticks) {
  const time = ticks / exercise.ticksPerUnit;
  const digits = time >= 1e5 ? { maximumFractionDigits: 1 } : { maximumSignificantDigits: 6 };

  return time.toLocaleString(exercise.words.language, { useGrouping: false, ...digits });
}
