// A walk round a binary tree, which writes each value down before, between or after its smaller calls.
"use strict";

defineFigure("orders", (live) => {
  /** @typedef {{left: Branch, value: number, right: Branch} | null} Branch */
  /** @type {(value: number, left?: Branch, right?: Branch) => Branch} */
  const over = (value, left = null, right = null) => ({ left, value, right });
  const TREE = over(5, over(3, over(1), over(4)), over(7, null, over(9)));
  const ORDERS = ["pre-order", "in-order", "post-order"];

  const [edges, nodes] = [svg("g"), svg("g")];
  /** @type {Map<number, SVGGElement>} */
  const drawn = new Map();
  let column = 0;
  /** @type {(tree: Branch, depth: number) => Point | null} */
  function draw(tree, depth) {
    if (!tree) return null;
    const left = draw(tree.left, depth + 1);
    const [x, y] = [25 + 50 * column++, 20 + 52 * depth];
    for (const child of [left, draw(tree.right, depth + 1)]) {
      if (child) edges.append(svg("path", { d: `M${x} ${y}L${child.x} ${child.y}` }));
    }
    const node = svg("g", {}, svg("circle", { cx: x, cy: y, r: 17 }), svg("text", { x, y: y + 5 }, tree.value));
    drawn.set(tree.value, nodes.appendChild(node));
    return { x, y };
  }
  draw(TREE, 0);
  const about = "5 is over 3 and 7. 3 is over 1 and 4. 7 has only a right child, 9.";
  const picture = svg(
    "svg",
    { class: "sketch", viewBox: "0 0 300 144", role: "img", "aria-label": about },
    edges,
    nodes,
  );
  const list = el("p", { class: "tally" });
  const stepper = new Stepper({ unit: "step", pace: 1100 });

  /** @param {string} order */
  function begin(order) {
    /** @type {number[]} */
    const out = [];
    /** @type {{stack: number[], out: number[], say: string}[]} */
    const moments = [{ stack: [], out: [], say: "Which value will be written down first?" }];
    /** @type {(tree: Branch, above: number[]) => void} */
    function walk(tree, above) {
      if (!tree) return;
      const { left, value, right } = tree;
      const stack = [...above, value];
      const say = (/** @type {string} */ say) => moments.push({ stack, out: [...out], say });
      /** @type {(branch: Branch, side: string) => void} */
      const visit = (branch, side) => {
        walk(branch, stack);
        if (branch) say(`The ${side} tree is done, and the call for ${value} carries on.`);
      };
      const jobs = [() => visit(left, "left"), () => visit(right, "right")];
      jobs.splice(ORDERS.indexOf(order), 0, () => (out.push(value), say(`It writes down ${value}.`)));
      say(`The call for ${value} begins.${left || right ? "" : " Both of its trees are empty."}`);
      jobs.forEach((job) => job());
    }
    walk(TREE, []);
    moments.push({ stack: [], out, say: `Every call has returned. The ${order} is ${out.join(" ")}.` });
    stepper.load(moments.length - 1, (step) => {
      const { stack, out, say } = moments[step];
      for (const [value, node] of drawn) {
        node.classList.toggle("marked", out.includes(value));
        node.classList.toggle("waiting", stack.includes(value));
        node.classList.toggle("current", stack.at(-1) === value);
      }
      list.textContent = `out: [${out.join(", ")}]`;
      return say;
    });
  }
  live.append(row(choice("Order", ORDERS, ORDERS[0], begin)), picture, list, stepper.element);
  begin(ORDERS[0]);
});
