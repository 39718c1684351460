// The graph, in SVG. Each task is a button; the arrow keys move among them.

/* global RADIUS, byId, create, findLink, format, placeTasks, placeTimes, showTime */
/* exported GraphView */

// Longer names stand under their circles.
const MOST_LETTERS_INSIDE = 3;
const MOST_LETTERS_UNDER = 14;
const NAME_DROP = RADIUS + 10;

class GraphView {
  /**
   * @param {Exercise} exercise
   * @param {(task: number) => void} onPressed
   * @param {(task: number, digit: string) => void} onDigit
   */
  constructor(exercise, onPressed, onDigit) {
    this.exercise = exercise;
    this.onPressed = onPressed;
    this.onDigit = onDigit;
    this.hasLongNames = exercise.tasks.some(
      (task) => /[^ -\u052f]{2}/u.test(task.name) || [...task.name].length > MOST_LETTERS_INSIDE,
    );
    /** @type {HTMLElement[]} */
    this.tasks = [];
    /** @type {HTMLElement[]} */
    this.messages = [];
    byId("graph").setAttribute("aria-label", exercise.words.graph);
  }

  /** @param {Point} room */
  layOut(room) {
    const svg = byId("graph");
    const needs = this.hasLongNames
      ? { margin: { x: 3.1 * RADIUS, y: 2.1 * RADIUS }, spacing: 6.2 * RADIUS }
      : { margin: { x: 1.6 * RADIUS, y: 1.5 * RADIUS }, spacing: 3.4 * RADIUS };
    const { points, size } = placeTasks(this.exercise.tasks, room, needs);
    const names = (this.hasLongNames ? points : []).flatMap(({ x, y }) =>
      [-2, -1, 0, 1, 2].map((step) => ({ x: x + step * RADIUS, y: y + NAME_DROP })),
    );
    const times = placeTimes(this.exercise.messages, points, names);

    svg.textContent = "";
    svg.setAttribute("width", String(Math.floor(size.x)));
    svg.setAttribute("height", String(Math.floor(size.y)));

    const lines = create(svg, "g", { "aria-hidden": "true" });
    const plates = create(svg, "g", { "aria-hidden": "true" });

    this.messages = this.exercise.messages.flatMap(([u, v], index) => {
      const line = create(lines, "g", { class: "message" });
      const plate = create(plates, "g", { class: "message" });

      create(line, "line", { x1: points[u].x, y1: points[u].y, x2: points[v].x, y2: points[v].y });
      create(plate, "text", { class: "plate", ...times[index] });
      return [line, plate];
    });
    this.tasks = points.map((point, index) => this.addTask(svg, point, index));
  }

  /**
   * @param {Element} svg
   * @param {Point} point
   * @param {number} index
   * @returns {HTMLElement}
   */
  addTask(svg, point, index) {
    const task = this.exercise.tasks[index];
    const time = showTime(this.exercise, task.ticks);
    const letters = [...task.name];
    const button = create(svg, "g", {
      class: "task",
      role: "button",
      tabindex: index === 0 ? 0 : -1,
      transform: `translate(${point.x} ${point.y})`,
      "aria-disabled": String(task.isPinned),
    });

    create(button, "title", {});
    create(button, "circle", { class: "reach", r: RADIUS + 5 });
    create(button, "circle", { class: "disc", r: RADIUS });
    if (this.hasLongNames) {
      const short =
        letters.length > MOST_LETTERS_UNDER
          ? `${letters.slice(0, MOST_LETTERS_UNDER - 1).join("")}…`
          : task.name;

      create(button, "text", { class: "name plate", y: NAME_DROP }, short);
    } else {
      create(button, "text", { class: "name inside", y: -7 }, task.name);
    }
    const weight = create(button, "text", { class: "inside", y: this.hasLongNames ? 0 : 8 }, time);

    weight.style.fontSize = `${Math.min(13, (2.8 * RADIUS) / time.length)}px`;

    // In a square, as beside the bars, so that it is not taken for a time.
    const side = this.exercise.isMachine ? 22 : 15;
    const corner = { x: 0.8 * RADIUS, y: -0.8 * RADIUS };

    create(button, "rect", {
      x: corner.x - side / 2,
      y: corner.y - 7,
      width: side,
      height: 14,
      rx: 3,
    });
    create(button, "text", { class: "badge inside", ...corner });

    button.addEventListener("click", () => this.onPressed(index));
    button.addEventListener("keydown", (event) => this.onKey(event, index));
    button.addEventListener("focus", () =>
      this.tasks.forEach((other) => {
        other.tabIndex = other === button ? 0 : -1;
      }),
    );
    return button;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  onKey(event, index) {
    const count = this.tasks.length;
    /** @type {Record<string, number>} */
    const moves = {
      ArrowRight: index + 1,
      ArrowDown: index + 1,
      ArrowLeft: index - 1,
      ArrowUp: index - 1,
      Home: 0,
      End: -1,
    };

    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (event.key in moves) {
      this.tasks[(moves[event.key] + count) % count].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.onPressed(index);
    } else if (/^\d$/.test(event.key)) {
      this.onDigit(index, event.key);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {number} index
   * @param {number} group
   * @returns {string} All that the picture tells of a task, for a tooltip and a screen reader.
   */
  describe(index, group) {
    const { gesture, messages, processors, tasks, words } = this.exercise;
    const task = tasks[index];
    const time = showTime(this.exercise, task.ticks);
    const neighbours = messages
      .filter(([u, v]) => u === index || v === index)
      .map(([u, v, ticks]) => `${tasks[u + v - index].name} ${showTime(this.exercise, ticks)}`);

    return [
      format(
        gesture === "pick" ? words.task : words.placedTask,
        task.name,
        time,
        processors[group].name,
      ),
      task.isPinned ? words.pinned : "",
      neighbours.length > 0 ? format(words.neighbours, neighbours.join(", ")) : "",
    ]
      .filter(Boolean)
      .join("\n");
  }

  /** @param {number[]} split */
  show(split) {
    const { exercise } = this;
    const isPicking = exercise.gesture === "pick";

    this.tasks.forEach((button, index) => {
      const processor = exercise.processors[split[index]];

      button.style.setProperty("--fill", processor.fill);
      button.style.setProperty("--on-fill", processor.ink);
      button.children[0].textContent = this.describe(index, split[index]);
      button.children[button.children.length - 1].textContent = processor.name;
      button.classList.toggle("bare", processor.name === "");
      if (isPicking) {
        button.setAttribute("aria-pressed", String(split[index] > 0));
      }
    });

    exercise.messages.forEach(([u, v, ticks], index) => {
      const [line, plate] = this.messages.slice(2 * index, 2 * index + 2);
      const isCut = !isPicking && split[u] !== split[v];
      const factor = isCut ? findLink(exercise, split[u], split[v]).factor / 100 : 1;

      line.classList.toggle("cut", isCut);
      plate.classList.toggle("cut", isCut);
      plate.children[0].textContent =
        showTime(exercise, ticks) +
        (factor !== 1 ? `×${factor.toLocaleString(exercise.words.language)}` : "");
    });
  }
}
