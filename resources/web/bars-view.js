// A bar for each processor. The rows are radio buttons, which choose where a pressed task goes.

/* global byId, create, format, showTime */
/* exported BarsView */

// On a phone, more rows than this stand in two columns.
const MOST_ROWS_IN_ONE_COLUMN = 4;

// A limit further than this beyond the finish time is off the scale.
const MOST_LIMIT_OVER_FINISH = 1.6;

class BarsView {
  /** @param {Exercise} exercise */
  constructor(exercise) {
    const { processors } = exercise;

    this.exercise = exercise;
    byId("bars").setAttribute("aria-label", exercise.words.bars);
    byId("bars").hidden = exercise.gesture === "pick";
    this.rows = processors.map((processor, index) => {
      if (
        processor.heading !== null &&
        (index === 0 || processor.heading !== processors[index - 1].heading)
      ) {
        create(byId("bars"), "h3", {}, processor.heading);
      }
      return this.addRow(processor);
    });
  }

  /** @param {Processor} processor */
  addRow(processor) {
    const row = create(byId("bars"), "label", {
      class: "row",
      style: `--fill: ${processor.fill}; --on-fill: ${processor.ink}`,
    });
    const radio = /** @type {HTMLInputElement} */ (
      create(row, "input", { type: "radio", name: "processor", autocomplete: "off" })
    );

    radio.disabled = this.exercise.gesture !== "split";
    create(row, "span", { class: "swatch" }, processor.name);

    const track = create(row, "span", { class: "track" });
    const sum = create(row, "span", { class: "sum" });

    return {
      row,
      radio,
      compute: create(track, "span", { class: "compute" }),
      communication: create(track, "span", { class: "communication" }),
      limit: create(track, "span", { class: "limit" }),
      working: create(sum, "span", { class: "working" }),
      total: create(sum, "span", { class: "total" }),
    };
  }

  get chosen() {
    return this.rows.findIndex(({ radio }) => radio.checked);
  }

  set chosen(processor) {
    this.rows[processor].radio.checked = this.exercise.gesture === "split";
  }

  /**
   * @param {Score} score
   * @returns {number} Identical processors have one empty row after the last that is in use.
   */
  countRows(score) {
    const { count, isMachine } = this.exercise;
    const highest = score.loads.map((load) => load.size > 0).lastIndexOf(true);

    return isMachine || count !== null ? this.rows.length : Math.max(highest + 1, this.chosen) + 1;
  }

  /** @param {Score} score */
  show(score) {
    const { limit, processors, words } = this.exercise;
    const isOnScale = limit !== null && limit <= MOST_LIMIT_OVER_FINISH * score.finish;
    const longest = Math.max(score.finish, isOnScale ? Number(limit) : 0, 1);
    const count = Math.min(this.countRows(score), this.rows.length);

    byId("bars").classList.toggle("many", count > MOST_ROWS_IN_ONE_COLUMN);
    this.rows.forEach((parts, index) => {
      const { size, compute, communication } = score.loads[index];
      const total = compute + communication;
      const times = [compute, communication, total].map((ticks) => showTime(this.exercise, ticks));

      parts.row.hidden = index >= count;
      parts.row.classList.toggle("last", size > 0 && total === score.finish);
      parts.row.classList.toggle("over", limit !== null && total > limit && score.used > 1);
      parts.compute.style.width = `${(100 * compute) / longest}%`;
      parts.communication.style.width = `${(100 * communication) / longest}%`;
      parts.limit.hidden = !isOnScale;
      parts.limit.style.left = `${(100 * Number(limit)) / longest}%`;
      parts.working.textContent = size > 0 ? `${times[0]} + ${times[1]} = ` : words.idle;
      parts.total.textContent = size > 0 ? times[2] : "";
      parts.radio.setAttribute(
        "aria-label",
        format(size > 0 ? words.load : words.idleLoad, processors[index].name, ...times),
      );
    });

    // All bars must have one scale, so all sums get the room of the longest.
    for (const part of /** @type {const} */ (["working", "total"])) {
      const length = Math.max(...this.rows.map((parts) => String(parts[part].textContent).length));

      byId("bars").style.setProperty(`--${part}`, `${length}ch`);
    }
  }
}
