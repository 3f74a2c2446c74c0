// A backtracking search for every way across a house, with or without its undoing.
"use strict";

defineFigure("trails", (live) => {
  const [SIZE, ROOM] = [3, 60];
  const DIRECTIONS = /** @type {const} */ ([
    [0, 1, "right"],
    [1, 0, "down"],
    [0, -1, "left"],
    [-1, 0, "up"],
  ]);
  const GOAL = SIZE * SIZE - 1;
  const centre = (/** @type {number} */ room) => [room % SIZE, Math.floor(room / SIZE)].map((at) => (at + 0.5) * ROOM);
  const rooms = range(0, GOAL).map((room) => {
    const [x, y] = centre(room);
    return svg(
      "g",
      {},
      svg("rect", { x: x - 27, y: y - 27, width: 54, height: 54, rx: 5 }),
      room % GOAL === 0 && svg("text", { class: "small", x, y: y + (room ? 21 : -13) }, room ? "goal" : "start"),
    );
  });
  const [line, walker] = [svg("polyline"), svg("circle", { class: "walker", r: 8 })];
  const side = SIZE * ROOM;
  const picture = svg(
    "svg",
    { class: "sketch house", viewBox: `0 0 ${side} ${side}`, role: "img" },
    ...rooms,
    line,
    walker,
  );
  const tally = el("p", { class: "tally" });
  const stepper = new Stepper({ unit: "step", pace: 450 });

  /** @param {boolean} undoes */
  function begin(undoes) {
    /** @type {{path: number[], marks: number[], found: number, saying: Saying}[]} */
    const moments = [];
    /** @type {number[]} */
    const marks = [];
    let found = 0;
    /** @type {(path: number[], saying: Saying) => void} */
    const note = (path, saying) => void moments.push({ path, marks: [...marks], found, saying });
    /** @type {(row: number, column: number, before: number[], say: string) => void} */
    function explore(row, column, before, say) {
      const room = row * SIZE + column;
      if (Math.min(row, column) < 0 || Math.max(row, column) >= SIZE || marks.includes(room)) return;
      const path = [...before, room];
      if (room === GOAL) {
        found++;
        note(path, { text: `${say} That is the goal, so this is trail ${found}.`, tone: "good" });
        return note(before, "That call returns 1, and the one before it carries on.");
      }
      marks.push(room);
      note(path, `${say} Mark the room, and explore from it.`);
      for (const [down, across, name] of DIRECTIONS) explore(row + down, column + across, path, `Go ${name}.`);
      if (undoes) marks.pop();
      const back = `That room had no options left. Go back, ${undoes ? "and take its mark off" : "but leave it marked"}.`;
      note(before, before.length > 0 ? back : `The first call returns. It has found ${plural(found, "trail")}.`);
    }
    explore(0, 0, [], "Begin.");
    stepper.load(moments.length - 1, (step) => {
      const { path, marks, found, saying } = moments[step];
      rooms.forEach((shape, room) => shape.classList.toggle("marked", marks.includes(room)));
      line.setAttribute("points", path.flatMap(centre).join(" "));
      walker.setAttribute("transform", `translate(${centre(path.at(-1) ?? 0).join(" ")})`);
      picture.setAttribute("aria-label", `A trail of ${plural(path.length, "room")}, with ${marks.length} marked`);
      tally.textContent = `trails found: ${found}`;
      return saying;
    });
  }
  live.append(row(toggle("Undo each choice", true, begin)), picture, tally, stepper.element);
  begin(true);
});
