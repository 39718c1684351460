// The one-line answer. src/teach/homework/marking/pt-answer-line.h specifies it.

/* exported writeAnswerLine */

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BASE = DIGITS.length;
const MODULUS = 1021;

/**
 * @param {Exercise} exercise
 * @param {number[]} split
 * @returns {number[]}
 */
function listDigits(exercise, split) {
  if (exercise.isMachine && exercise.processors.length > BASE) {
    return split.flatMap((rank) => [Math.floor(rank / BASE), rank % BASE]);
  }
  return exercise.isMachine || exercise.gesture === "pick"
    ? split
    : split.map((group) => group + 1);
}

/**
 * @param {Exercise} exercise
 * @param {number[]} split
 * @returns {string}
 */
function writeAnswerLine(exercise, split) {
  const variant = exercise.variant || "";
  const digits = listDigits(exercise, split);
  const letters = [...variant].map((letter) => DIGITS.indexOf(letter === "L" ? "1" : letter));
  const remainder = [...letters, ...digits, 0, 0].reduce(
    (sum, digit) => (sum * BASE + digit) % MODULUS,
    0,
  );
  const check = (MODULUS + 1 - remainder) % MODULUS;
  const text = [...digits, Math.floor(check / BASE), check % BASE]
    .map((digit) => DIGITS[digit])
    .join("");

  return ["PT", variant, ...(text.match(/.{1,4}/g) || [])].join("-");
}
