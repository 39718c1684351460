// Joins the views to the student's work.

/* global BarsView, GraphView, Work, byId, copyAnswer, format, readExercise, saveAnswer */
/* global scoreSplit, showTime, writeAnswerLine */

/**
 * Says whether the split is of the kind asked for, and never whether it is the best.
 *
 * @param {Exercise} exercise
 * @param {number[]} split
 * @param {Score} score
 * @returns {{text: string, isMet: boolean}}
 */
function getStatus(exercise, split, score) {
  const { count, limit, limitText, tasks, words } = exercise;
  const facts = format(words.facts, showTime(exercise, score.finish), score.used);
  const moved = tasks.filter((task, index) => task.start !== split[index]);

  if (exercise.gesture === "pick") {
    return { text: format(words.picked, moved.length), isMet: false };
  }
  if (exercise.gesture === "swap") {
    const isMet = moved.length === 2 && moved[0].start !== moved[1].start;
    const cut = format(words.cut, showTime(exercise, score.cut));

    return {
      text: `${cut}\n${isMet ? format(words.swapped, moved[0].name, moved[1].name) : words.noSwap}`,
      isMet,
    };
  }
  if (limit === null) {
    return {
      text: score.used === count ? facts : `${facts}\n${format(words.asked, Number(count))}`,
      isMet: false,
    };
  }
  return {
    text: `${facts}\n${format(score.finish <= limit ? words.within : words.over, limitText)}`,
    isMet: score.finish <= limit,
  };
}

/** @param {Exercise} exercise */
function showWords(exercise) {
  const { words } = exercise;

  document.documentElement.lang = words.language;
  document.querySelectorAll("[data-word]").forEach((element) => {
    element.textContent = words[element.getAttribute("data-word") || ""];
  });
  byId("student").textContent = exercise.student;
  byId("goal").textContent = exercise.goal;
  byId("instructions").textContent = exercise.instructions;
  byId("how").textContent = words.how;
  byId("gesture").textContent = words[exercise.gesture];
  byId("hand-in").hidden = exercise.variant === null;
}

/** @returns {Point} The room for the graph, so that it and the bars are in view together. */
function getGraphRoom() {
  const isBeside = byId("panel").offsetLeft > byId("drawing").offsetLeft;

  return {
    x: byId("drawing").clientWidth,
    y: Math.max(280, window.innerHeight * (isBeside ? 0.72 : 0.6)),
  };
}

function main() {
  const exercise = readExercise();
  const work = new Work(exercise);
  const bars = new BarsView(exercise);
  const graph = new GraphView(exercise, onPressed, onDigit);
  let width = 0;

  function show() {
    const score = scoreSplit(exercise, work.split);
    const status = getStatus(exercise, work.split, score);

    graph.show(work.split);
    bars.show(score);
    byId("status").textContent = status.text;
    byId("status").classList.toggle("good", status.isMet);
    byId("line").textContent = writeAnswerLine(exercise, work.split);
    byId("handed").textContent = "";
    byId("undo").toggleAttribute("disabled", work.earlier.length === 0);
  }

  /** @param {number} task */
  function onPressed(task) {
    work.assign(task, exercise.gesture === "split" ? bars.chosen : 1 - work.split[task]);
    show();
  }

  /**
   * @param {number} task
   * @param {string} digit
   */
  function onDigit(task, digit) {
    work.assign(
      task,
      exercise.processors.findIndex(({ name }) => name.replace("P", "") === digit),
    );
    show();
  }

  function undo() {
    work.undo();
    show();
  }

  // A phone changes its height whenever it scrolls, and the tasks must stay under the finger.
  function onResized() {
    if (width !== window.innerWidth) {
      width = window.innerWidth;
      graph.layOut(getGraphRoom());
      show();
    }
  }

  showWords(exercise);
  bars.chosen = Math.min(1, exercise.processors.length - 1);
  byId("bars").addEventListener("change", show);
  byId("undo").addEventListener("click", undo);
  byId("copy").addEventListener("click", () => copyAnswer(exercise));
  byId("save").addEventListener("click", () => saveAnswer(exercise));
  byId("restart").addEventListener("click", () => {
    work.change(work.start);
    show();
  });
  document.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ") {
      undo();
    }
  });
  window.addEventListener("resize", onResized);
  onResized();
}

main();
