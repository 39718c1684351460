// Where the tasks and the times of the messages stand on this screen, in pixels.

/* exported RADIUS, placeTasks, placeTimes */

/**
 * @typedef {object} Point
 * @property {number} x
 * @property {number} y
 */

const RADIUS = 19;

/**
 * What a task needs round it. If the screen is too small for that, the drawing scrolls.
 *
 * @typedef {object} Needs
 * @property {Point} margin From the edge of the drawing.
 * @property {number} spacing From a neighbour: room for a finger and for a message's time.
 */

const MOST_SPACING = 8 * RADIUS;

// A drawing is narrowed by at most this factor to spare the student scrolling sideways.
const MOST_SQUEEZE = 0.6;

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {number}
 */
function getDistance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {Point[]} points
 * @returns {number} How far a typical point is from the nearest other.
 */
function findSpacing(points) {
  const nearest = points
    .map((a) => Math.min(...points.map((b) => getDistance(a, b) || Infinity)))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);

  return nearest[Math.floor(nearest.length / 2)] || 1;
}

/**
 * Pushes apart the points that are too close, and keeps all inside the margins.
 *
 * @param {Point[]} points
 * @param {Point} size
 * @param {Needs} needs
 */
function spread(points, size, needs) {
  const { margin } = needs;

  for (let round = 0; round < 30; round++) {
    points.forEach((point, index) => {
      for (const other of points.filter((each) => each !== point)) {
        const lack = Math.max(needs.spacing - getDistance(point, other), 0);
        const angle = Math.atan2(point.y - other.y, point.x - other.x || Math.cos(index));

        point.x = Math.min(
          Math.max(point.x + 0.3 * lack * Math.cos(angle), margin.x),
          size.x - margin.x,
        );
        point.y = Math.min(
          Math.max(point.y + 0.3 * lack * Math.sin(angle), margin.y),
          size.y - margin.y,
        );
      }
    });
  }
}

/**
 * Fits the tasks into a box, turned on their side if that makes them much larger.
 *
 * @param {Point[]} tasks
 * @param {Point} room
 * @param {Needs} needs
 * @returns {{points: Point[], size: Point}}
 */
function placeTasks(tasks, room, needs) {
  const { margin } = needs;
  const left = Math.min(...tasks.map((task) => task.x));
  const top = Math.min(...tasks.map((task) => task.y));
  const width = Math.max(...tasks.map((task) => task.x)) - left;
  const height = Math.max(...tasks.map((task) => task.y)) - top;
  const spacing = findSpacing(tasks);
  const inner = { x: room.x - 2 * margin.x, y: room.y - 2 * margin.y };
  const upright = Math.min(inner.x / width, inner.y / height);
  const turned = Math.min(inner.x / height, inner.y / width);

  // Scrolling down is easier than scrolling sideways.
  const isTooWide = width * needs.spacing > inner.x * spacing && height < width;
  const isTurned = isTooWide || turned > 1.25 * upright;
  const scale = Math.max(
    Math.min(isTurned ? turned : upright, MOST_SPACING / spacing),
    needs.spacing / spacing,
  );

  const fittingScale = inner.x / (isTurned ? height : width);
  const sidewaysScale =
    fittingScale >= MOST_SQUEEZE * scale ? Math.min(scale, fittingScale) : scale;

  /** @type {(along: number, across: number, inset: number) => Point} */
  const orient = (along, across, inset) => ({
    x: inset * margin.x + sidewaysScale * (isTurned ? across : along),
    y: inset * margin.y + scale * (isTurned ? along : across),
  });

  const points = tasks.map((task) => orient(task.x - left, task.y - top, 1));
  const size = orient(width, height, 2);

  spread(points, size, needs);
  return { points, size };
}

/**
 * Puts each time on its message, as near the middle as is clear of tasks and of other times.
 *
 * @param {Message[]} messages
 * @param {Point[]} points
 * @param {Point[]} taken Where other text stands.
 * @returns {Point[]}
 */
function placeTimes(messages, points, taken) {
  /** @type {Point[]} */
  const placed = [];

  /** @type {(spot: Point) => number} */
  const getRoom = (spot) =>
    Math.min(
      RADIUS,
      ...points.map((point) => 1.5 * (getDistance(spot, point) - RADIUS)),
      ...[...taken, ...placed].map((other) => getDistance(spot, other)),
    );

  for (const [u, v] of messages) {
    const spots = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map((share) => ({
      x: points[u].x + share * (points[v].x - points[u].x),
      y: points[u].y + share * (points[v].y - points[u].y),
    }));
    const rooms = spots.map(getRoom);

    placed.push(spots[rooms.indexOf(Math.max(...rooms))]);
  }
  return placed;
}
