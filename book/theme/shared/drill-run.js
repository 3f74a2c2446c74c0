// Writes out one of the drills' functions as Rust, and records a run of it.
/* exported literal, runSpecimen */
"use strict";

/**
 * @typedef {{label: string, args: any[], depth: number, calls: DrillCall[], first: number, last: number, value?: any}} DrillCall
 * @typedef {{lines: string[], events: TraceEvent[], calls: DrillCall[], start?: Board}} DrillRun
 */

/**
 * A number, a string or a list, as Rust prints it.
 * @param {any} value
 */
function literal(value) {
  return Array.isArray(value) ? `[${value.join(", ")}]` : JSON.stringify(value);
}

/**
 * @param {Specimen} specimen
 * @param {string} name
 * @returns {DrillRun}
 */
function runSpecimen({ head, args, stop, base, lets = [], steps }, name = "f") {
  const body = [
    `if ${stop[0]} {`,
    `    return${base ? ` ${base[0]}` : ""};`,
    "}",
    ...lets,
    ...steps.map(([rust]) => rust),
  ];
  const lines = [`fn f${head} {`, ...body.map((line) => `    ${line}`), "}"];
  /** @type {TraceEvent[]} */
  const events = [];
  /** @type {DrillCall[]} */
  const calls = [];
  /** @type {number[]} */
  const out = [];
  /** @type {(caller: DrillCall | null, site: number, args: any[]) => any} */
  function enter(caller, site, args) {
    const label = `${name}(${args.map(literal).join(", ")})`;
    /** @type {DrillCall} */
    const call = { label, args, depth: (caller?.depth ?? 0) + 1, calls: [], first: events.length, last: 0 };
    caller?.calls.push(call);
    const say = `${label} begins. It is call number ${calls.push(call)}, and the stack now holds ${call.depth}.`;
    events.push({ kind: "call", label, line: site, say });
    let line = 3;
    const f = (/** @type {any[]} */ ...args) => enter(call, line, args);
    const push = (/** @type {number} */ value) => {
      out.push(value);
      events.push({ kind: "push", value, line, say: `${label} pushes ${value}. So far: ${out.join(" ")}.` });
    };
    if (stop[1](...args)) call.value = base?.[1](...args);
    else
      for (const [index, [, meaning]] of steps.entries()) {
        line = 5 + lets.length + index;
        call.value = meaning({ f, push }, ...args);
      }
    call.last = events.length;
    events.push({
      kind: "return",
      line: base || line === 3 ? line : lines.length,
      value: base && literal(call.value),
    });
    return call.value;
  }
  enter(null, 1, args);
  return { lines: lines.map((line) => line.replace(/\bf\(/g, `${name}(`)), events, calls };
}
