// The student's split, with its undo history. It is kept in the browser's storage, which outlasts
// the tab, and in the tab's own history, which a browser that refuses storage still has.

/* exported Work */

class Work {
  /** @param {Exercise} exercise */
  constructor(exercise) {
    const identity = JSON.stringify([
      exercise.variant,
      exercise.gesture,
      exercise.tasks,
      exercise.messages,
      exercise.processors,
    ]);

    this.exercise = exercise;
    this.key = `partita-${[...identity].reduce(
      (hash, c) => (hash * 31 + c.charCodeAt(0)) % 2147483647,
      0,
    )}`;
    this.start = exercise.tasks.map((task) => task.start);
    /** @type {number[][]} */
    this.earlier = [];
    this.split = this.recall().find((split) => this.isValid(split)) || this.start;
  }

  /**
   * @param {unknown} split
   * @returns {boolean}
   */
  isValid(split) {
    const { tasks, processors } = this.exercise;

    return (
      Array.isArray(split) &&
      split.length === tasks.length &&
      tasks.every((task, index) =>
        task.isPinned
          ? split[index] === task.start
          : Number.isInteger(split[index]) && split[index] in processors,
      )
    );
  }

  /** @returns {number[][]} What was kept, which may be anything. */
  recall() {
    const inTab = history.state && history.state[this.key];

    try {
      return [JSON.parse(localStorage.getItem(this.key) || "null"), inTab];
    } catch (refusal) {
      return [inTab];
    }
  }

  keep() {
    // Safari limits how often the history may change, so it is used only when it is needed.
    try {
      localStorage.setItem(this.key, JSON.stringify(this.split));
    } catch (refusal) {
      history.replaceState({ [this.key]: this.split }, "");
    }
  }

  /** @param {number[]} split One that is not valid, or no change, is ignored. */
  change(split) {
    if (this.isValid(split) && split.some((group, index) => group !== this.split[index])) {
      this.earlier.push(this.split);
      this.split = split;
      this.keep();
    }
  }

  /**
   * @param {number} task
   * @param {number} processor
   */
  assign(task, processor) {
    this.change(this.split.map((group, index) => (index === task ? processor : group)));
  }

  undo() {
    this.split = this.earlier.pop() || this.split;
    this.keep();
  }
}
