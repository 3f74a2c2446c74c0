// uses: shared/triangle.js
// Depth-first search beside breadth-first, each looking at one more position a step.
"use strict";

defineFigure("search", (live, options) => {
  const stepper = new Stepper({ unit: "step", pace: 550 });

  const stage = el("div");

  /**
   * @param {string} name
   * @param {Graph} graph
   */
  const side = (name, graph) => {
    const triangle = new Triangle(graph, { named: false });
    const tally = el("p", { class: "tally" });
    const element = el("div", { "data-search": name }, el("p", { class: "heading" }, name), triangle.element, tally);

    /**
     * Shows a step, or the last if the search has ended, and says where the search stands.
     * @param {Moment[]} moments
     * @param {number} step
     * @param {string} goal
     */
    const show = (moments, step, goal) => {
      const { path, visited, waiting } = moments[Math.min(step, moments.length - 1)];
      const [here, moves] = [path[path.length - 1], plural(path.length - 1, "move")];
      triangle.trace(path);
      triangle.mark({ end: [path[0], goal], path, visited, waiting });
      triangle.point(here);
      // Each node that has been looked at shows how long the search's path to it was.
      const lengths = new Map(moments.slice(0, step + 1).map(({ path }) => [path.at(-1), path.length - 1]));
      for (const [position, node] of triangle.nodes) node.children[1].textContent = String(lengths.get(position) ?? "");
      tally.replaceChildren(
        el("b", {}, `${here === goal ? "Found" : "Path"}: ${moves}`),
        el("br"),
        `${visited.length} looked at`,
      );
      return here === goal ? `${name} has found a path of ${moves}.` : `${name} is at ${here}.`;
    };
    return { element, show };
  };

  /** @param {string[]} ends the start and the goal, whose length is the number of disks */
  const build = ([start, goal]) => {
    const graph = new Graph(start.length);
    const [deep, broad] = [side("Depth-first", graph), side("Breadth-first", graph)];
    const aim = () => {
      const [dive, ripple] = [graph.depthFirst(start, goal), graph.breadthFirst(start, goal)];
      stepper.load(Math.max(dive.length, ripple.length) - 1, (step) => {
        const text = `${deep.show(dive, step, goal)} ${broad.show(ripple, step, goal)}`;
        return step === 0 && start !== goal
          ? `Both start at ${start}, and look for ${goal}. The dashed nodes are waiting in the queue.`
          : text;
      });
    };
    const starts = choice("Start", graph.positions, start, (position) => {
      start = position;
      aim();
    });
    const goals = choice("Goal", graph.positions, goal, (position) => {
      goal = position;
      aim();
    });
    stage.replaceChildren(row(starts, goals), el("div", { class: "searches" }, deep.element, broad.element));
    aim();
  };

  live.append(stage, stepper.element);
  build([..."AC"].map((peg) => peg.repeat(Number(options.n ?? 3))));
  document.addEventListener("hanoi:ends", (event) => build(/** @type {CustomEvent} */ (event).detail));
});
