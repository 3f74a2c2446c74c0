// uses: shared/triangle.js
// The graph of positions: point at a node for its board, and choose two for the shortest path.
// The two are announced to the page's `search` figure as the event `hanoi:ends`.
"use strict";

defineFigure("graph", (live, options) => {
  const NEITHER = "–";
  const opening = Number(options.n ?? 3);
  // The smallest graphs are steps in an argument, and stay the size that their captions say.
  const adjustable = opening >= 3;
  const stage = el("div");
  const announcer = new Announcer();

  /** @param {string[]} path */
  const journeys = (path) => {
    const crossings = path.slice(1).filter((position, index) => position[0] !== path[index][0]).length;
    return ["stays where it is", "moves once", "moves twice"][crossings];
  };

  /** @param {string[][]} paths */
  const verdict = ([path, rival]) => {
    const moves = path
      .slice(1)
      .map((position, index) => moveText(Graph.move(path[index], position)).replaceAll(" ", "\u00a0"));
    const length = `${path[0]} to ${path.at(-1)} takes ${plural(moves.length, "move")}`;
    if (rival) return `${length}, by either the solid path or the dashed one.`;
    const listed = moves.length > 0 && moves.length <= 7 ? `: ${moves.join(", ")}` : "";
    return `${length}${listed}.${path[0].length > 1 ? ` The largest disk ${journeys(path)}.` : ""}`;
  };

  /** @param {number} disks */
  const build = (disks) => {
    const graph = new Graph(disks);
    const triangle = new Triangle(graph);
    const view = new BoardView(Board.tower(disks));
    const name = el("p", { class: "position-name" });
    let [from, to] = [NEITHER, NEITHER];

    /** @param {string} position */
    const look = (position) => {
      triangle.point(position);
      view.show(Board.at(position), { animate: graph.neighbours(view.board.position).includes(position) });
      name.textContent = position;
    };

    /**
     * @param {string} start
     * @param {string} goal
     */
    const choose = (start, goal) => {
      [from, to] = [start, goal];
      menus.forEach((menu, index) => (menu.value = [from, to][index]));
      const ends = [from, to].filter((end) => end !== NEITHER);
      const paths = ends.length === 2 ? graph.shortestPaths(from, to) : [];
      triangle.trace(paths[0] ?? [], paths[1]);
      triangle.mark({ end: ends, path: paths.flat() });
      enable(clear, ends.length > 0);
      if (ends.length === 2 && adjustable) document.dispatchEvent(new CustomEvent("hanoi:ends", { detail: ends }));
      if (ends.length === 2) announcer.say(verdict(paths));
      else if (ends.length === 0) announcer.say("Choose a node to start from.");
      else
        announcer.say(
          `${ends[0]} has the neighbours ${graph.neighbours(ends[0]).join(", ")}. Now choose the other end.`,
        );
    };

    /**
     * @param {string} label
     * @param {(position: string) => void} change
     */
    const menu = (label, change) =>
      choice(label, [NEITHER, ...graph.positions], NEITHER, (position) => {
        if (position !== NEITHER) look(position);
        change(position);
      });
    const fields = [menu("From", (start) => choose(start, to)), menu("To", (goal) => choose(from, goal))];
    const menus = fields.map((field) => /** @type {HTMLSelectElement} */ (field.lastChild));
    const clear = button("Clear", () => choose(NEITHER, NEITHER));

    triangle.element.classList.add("choosable");
    triangle.element.addEventListener("pointermove", (event) => {
      const position = triangle.under(event);
      if (position && position !== view.board.position) look(position);
    });
    triangle.element.addEventListener("click", (event) => {
      const position = triangle.under(event);
      if (!position) return;
      if (position !== view.board.position) look(position);
      if (position === from) choose(NEITHER, to);
      else if (position === to) choose(from, NEITHER);
      else if (from === NEITHER) choose(position, to);
      else choose(from, position);
    });

    stage.replaceChildren(
      el("div", { class: "halves" }, triangle.element, el("div", { class: "inset" }, view.element, name)),
      row(...fields, clear),
    );
    look(graph.positions[0]);
    choose(from, to);
  };

  if (adjustable) live.append(row(slider("Disks", { min: 1, max: 5, value: opening }, build)));
  live.append(stage, announcer.element);
  build(opening);
});
