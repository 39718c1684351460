// What a split costs. This is src/model/pt-loads.c again, and tests/web holds the two together.
// Identical processors are a machine of one level, with speeds and factors of 1.

/* exported findLink, scoreSplit */

/**
 * @typedef {object} Load
 * @property {number} size
 * @property {number} compute
 * @property {number} communication
 *
 * @typedef {object} Score
 * @property {Load[]} loads One for each processor.
 * @property {number} used
 * @property {number} finish
 * @property {number} cut
 */

/**
 * The product may be past 2^53, though the result is not.
 *
 * @param {number} ticks
 * @param {number} times
 * @param {number} over
 * @returns {number}
 */
function scaleTicks(ticks, times, over) {
  return times === over ? ticks : Number((BigInt(ticks) * BigInt(times)) / BigInt(over));
}

/**
 * @param {Exercise} exercise
 * @param {number} a
 * @param {number} b
 * @returns {Link}
 */
function findLink(exercise, a, b) {
  const first = exercise.processors[a].path;
  const second = exercise.processors[b].path;
  let level = 0;

  while (level < first.length && first[level] === second[level]) {
    level++;
  }
  return exercise.links[level];
}

/**
 * @param {Exercise} exercise
 * @param {number[]} split The processor of each task.
 * @returns {Score}
 */
function scoreSplit(exercise, split) {
  const loads = exercise.processors.map(() => ({ size: 0, compute: 0, communication: 0 }));
  const started = new Set();
  let cut = 0;

  exercise.tasks.forEach((task, index) => {
    loads[split[index]].size++;
    loads[split[index]].compute += task.ticks;
  });
  loads.forEach((load, index) => {
    load.compute = scaleTicks(load.compute, 100, exercise.processors[index].speed);
  });

  for (const [u, v, ticks] of exercise.messages) {
    const low = Math.min(split[u], split[v]);
    const high = Math.max(split[u], split[v]);
    const pair = low * loads.length + high;

    if (low !== high) {
      const link = findLink(exercise, low, high);
      const time = scaleTicks(ticks, link.factor, 100) + (started.has(pair) ? 0 : link.startup);

      started.add(pair);
      loads[low].communication += time;
      loads[high].communication += time;
      cut += ticks;
    }
  }
  return {
    loads,
    used: loads.filter((load) => load.size > 0).length,
    finish: Math.max(...loads.map((load) => load.compute + load.communication)),
    cut,
  };
}
