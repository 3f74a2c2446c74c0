// uses: shared/balls.js shared/hands.js
// The Tower of London, to play: make the board match the goal in the fewest moves.
"use strict";

defineFigure("london", (live, options) => {
  const start = new Balls(Balls.START);
  const fromStart = start.distances();
  const goalsAt = (/** @type {number} */ needed) =>
    [...fromStart.keys()].filter((goal) => fromStart.get(goal) === needed);
  let goal = options.goal ?? goalsAt(4)[0];
  let toGoal = new Balls(goal).distances();
  let boards = [start];
  /** @type {Move[]} */
  let moves = [];

  const here = () => boards[boards.length - 1];
  const left = (/** @type {Balls} */ balls) => Number(toGoal.get(balls.position));
  const announcer = new Announcer();
  const target = new BallView(new Balls(goal));
  const view = new BallView(start);
  const score = el("p", { class: "heading" });

  /**
   * @param {string} text
   * @param {"good" | "bad"} [tone]
   */
  const show = (text, tone) => {
    hands.show(here());
    score.textContent = `Your board: ${plural(boards.length - 1, "move")}`;
    for (const control of [undo, restart]) enable(control, boards.length > 1);
    enable(hint, left(here()) > 0);
    kept.value = `${goal} ${Hands.write(moves)}`;
    announcer.say(text, { tone });
  };

  /** @param {Move} move */
  const make = (move) => {
    boards.push(here().after(move));
    moves.push(move);
  };

  const kept = keepsake((played) => {
    const [position] = played.split(" ");
    if (!fromStart.has(position)) return;
    begin(position);
    for (const move of Hands.read(played.slice(position.length))) if (here().allows(move)) make(move);
    if (moves.length > 0) show("The game is as you left it.");
  });

  const hands = new Hands(view, {
    take(peg) {
      const ball = here().top(peg);
      if (ball) announcer.say(`You hold the ${here().name(ball)} ball. Choose a peg for it.`);
      else announcer.say(`Peg ${pegLetter(peg)} is empty.`, { tone: "bad" });
      return Boolean(ball);
    },
    put(move) {
      const ball = `The ${here().name(/** @type {Disk} */ (here().top(move.from)))} ball`;
      const peg = pegLetter(move.to);
      if (move.from === move.to) return show(`${ball} stays on ${peg}.`);
      if (!here().allows(move))
        return show(`Peg ${peg} is full: it holds only ${plural(Balls.capacity(move.to), "ball")}.`, "bad");
      make(move);
      const [made, fewest] = [boards.length - 1, left(start)];
      if (left(here()) > 0) return show(`${ball} goes to ${peg}.`);
      show(
        `Solved in ${plural(made, "move")}${made === fewest ? ", the fewest possible." : `. It can be done in ${fewest}.`}`,
        "good",
      );
    },
  });

  /** @param {string} position */
  const begin = (position) => {
    [goal, toGoal, boards, moves] = [position, new Balls(position).distances(), [start], []];
    target.show(new Balls(goal));
    enable(another, goalsAt(left(start)).length > 1);
    show(`This goal can be reached in ${plural(left(start), "move")}. Choose a peg to lift its top ball.`);
  };

  const undo = button("Undo", () => {
    boards.pop();
    moves.pop();
    show("The last move is taken back.");
  });
  const restart = button("Restart", () => begin(goal));
  const hint = button("Hint", () => {
    const [move] = here()
      .legalMoves()
      .filter((move) => left(here().after(move)) < left(here()));
    show(`Try ${moveText(move)}. The goal is ${plural(left(here()), "move")} away.`);
    view.arrow(move);
    enable(restart, true);
  });
  const another = button("Another goal", () => {
    const goals = goalsAt(left(start));
    begin(goals[(goals.indexOf(goal) + 1) % goals.length]);
  });
  const levels = range(1, Math.max(...fromStart.values()));
  const level = choice("Moves needed", levels, left(start), (needed) => begin(goalsAt(needed)[0]));

  const boardsRow = el(
    "div",
    { class: "london" },
    el("div", {}, hands.element, score),
    el("div", {}, target.element, el("p", { class: "heading" }, "The goal")),
  );
  const game = el("div", { class: "game" }, boardsRow, row(undo, restart, hint), announcer.element, kept);
  game.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const shortcut = { u: undo, h: hint }[event.key.toLowerCase()];
    if (shortcut) shortcut.click();
    if (shortcut || hands.press(event.key)) event.preventDefault();
  });
  live.append(row(level, another), game);
  begin(goal);
});
