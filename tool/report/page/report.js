"use strict";

const PAGE_SIZE = 100;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const filters = byId("filters").elements;
// Worst last: a call is as far along as its worst finding.
const STATES = {
  clean : "no finding",
  done : data.written ? "fixed" : "in the patch",
  safe : "safe fix",
  unsafe : "unsafe fix",
  none : "declined",
};
const LEVELS = [ "error", "warning", "style" ];
const rankOf = (call) =>
    Math.min(...call.findings.map((found) => LEVELS.indexOf(found.level)));

const calls = data.files
                  .flatMap((file) => file.calls.map(
                               (call) => ({...call, path : file.path})))
                  .sort((a, b) => rankOf(a) - rankOf(b));
const findings = calls.flatMap((call) => call.findings);

// Text from the tree enters the page only as text nodes.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function count(rows, name, state, amount = 1) {
  if (!rows.has(name))
    rows.set(name, {total : 0});
  const row = rows.get(name);
  row[state] = (row[state] ?? 0) + amount;
  row.total += amount;
}

function drawChart(id, rows, {scale, figure, choose}) {
  const sorted = [...rows ].sort((a, b) => b[1].total - a[1].total);
  byId(id).replaceChildren(...sorted.map(([ name, row ]) => {
    const bar = element("span", "bar");
    for (const state of Object.keys(STATES).filter((state) => row[state])) {
      const part = bar.appendChild(element("span", state));
      part.style.width = `${100 * row[state] / scale(row)}%`;
      part.title = `${STATES[state]}: ${row[state]}`;
    }
    const line = element("button", "", element("span", "name", name || "."),
                         bar, element("span", "figure", figure(row)));
    line.title = data.checks[name] ?? name;
    line.onclick = () => choose(name);
    return line;
  }));
}

function setFilter(name, value) {
  filters[name].value = value;
  refresh();
}

function drawDirectories(files) {
  const folders = files.map((file) => file.path.split("/").slice(0, -1));
  let depth = 0;
  while (folders.length > 0 &&
         folders.every((parts) => depth < parts.length &&
                                  parts[depth] === folders[0][depth]))
    ++depth;
  const top =
      (folders[0] ?? []).slice(0, depth).map((part) => `${part}/`).join("");
  const order = Object.keys(STATES);
  const rows = new Map();
  files.forEach((file, index) => {
    const name = folders[index][depth] ?? "";
    count(rows, name, "clean", file.total - file.calls.length);
    for (const call of file.calls)
      count(rows, name,
            order[Math.max(
                ...call.findings.map((found) => order.indexOf(found.fix)))]);
  });
  drawChart("directories", rows, {
    scale : (row) => row.total,
    figure : (row) => `${
        Math.floor(100 * ((row.clean ?? 0) + (row.done ?? 0)) /
                   row.total)}% of ${row.total}`,
    choose : (name) => setFilter("path", name ? `${top}${name}/` : top),
  });
}

function drawChecks(shown) {
  const rows = new Map();
  for (const found of shown)
    count(rows, found.check, found.fix);
  const most = Math.max(...[...rows.values()].map((row) => row.total));
  drawChart("checks", rows, {
    scale : () => most,
    figure : (row) => String(row.total),
    choose : (name) => setFilter("check", name),
  });
}

function drawDeclined(shown) {
  const reasons = new Map();
  const declined = shown.filter((found) => found.fix === "none");
  for (const found of declined)
    count(reasons,
          found.notes.at(-1)
              .replace(/^no fix: /, "")
              .replace(/^'.*' /, "a value "),
          "none");
  byId("declined-title").parentElement.hidden = declined.length === 0;
  byId("declined-title").textContent =
      `Why fixes were declined (${declined.length})`;
  byId("declined")
      .replaceChildren(
          ...[...reasons]
              .sort((a, b) => b[1].total - a[1].total)
              .map(([ reason, row ]) => element(
                       "tr", "", element("td", "figure", String(row.total)),
                       element("td", "", reason))));
}

function witnessOf({operator, backend, python, arguments : given}) {
  return element("details", "witness",
                 element("summary", "",
                         `The input of ${operator} that shows it, on the ${
                             backend.toUpperCase()}`),
                 element("pre", "", python || given));
}

function card(call) {
  const made =
      element("article", "", element("h3", "", `${call.path}:${call.line}`));
  for (const found of call.findings) {
    made.append(element("p", "",
                        element("span", `level ${found.level}`, found.level),
                        element("span", `tag ${found.fix}`, STATES[found.fix]),
                        `${found.message} [${found.check}]`));
    const steps = found.notes.slice(0, found.witness?.steps ?? 0);
    if (found.witness)
      made.append(
          element("ol", "way", ...steps.map((step) => element("li", "", step))),
          witnessOf(found.witness));
    made.append(...found.notes.slice(steps.length)
                    .map((note) => element("p", "note", note)));
  }
  const sides = made.appendChild(
      element("div", "sides", element("pre", "before", call.before)));
  if (call.after !== undefined)
    sides.append(element("pre", "after", call.after));
  return made;
}

let matching = [];

// Only a page of cards exists at first, which keeps a large report quick.
function showMore() {
  const shown = byId("calls").childElementCount;
  byId("calls").append(...matching.slice(shown, shown + PAGE_SIZE).map(card));
  byId("more").hidden = shown + PAGE_SIZE >= matching.length;
}

function refresh() {
  const inPath = (item) => item.path.includes(filters.path.value);
  const isWanted =
      (found) => ["", found.check].includes(filters.check.value) &&
                 [ "", found.level ].includes(filters.level.value) &&
                 [ "", found.fix ].includes(filters.fix.value);
  const nearby = calls.filter(inPath);
  matching = nearby.filter((call) => call.findings.some(isWanted));
  const shown = matching.flatMap((call) => call.findings.filter(isWanted));
  drawDirectories(data.files.filter(inPath));
  drawChecks(nearby.flatMap((call) => call.findings));
  drawDeclined(shown);
  byId("count").textContent =
      `${shown.length} findings in ${matching.length} calls`;
  byId("calls").replaceChildren();
  showMore();
}

byId("version").textContent = data.version;
const total = data.files.reduce((sum, file) => sum + file.total, 0);
byId("headline").textContent =
    total === 0 ? "These files have no check and no finding."
                : `${findings.length} findings in ${calls.length} of ${
                      total} calls, in ${data.files.length} files.`;
for (const [state, label] of Object.entries(STATES)) {
  const number = findings.filter((found) => found.fix === state).length;
  if (state === "clean" || number > 0)
    byId("legend").append(element("span", `tag ${state}`,
                                  number > 0 ? `${label}: ${number}` : label));
  if (number > 0)
    filters.fix.add(new Option(label, state));
}
for (const level of LEVELS) {
  const number = findings.filter((found) => found.level === level).length;
  if (number > 0)
    filters.level.add(new Option(`${level} (${number})`, level));
}
for (const check of [...new Set(findings.map((found) => found.check))].sort())
  filters.check.add(new Option(check));
byId("filters").oninput = refresh;
byId("filters").onsubmit = (event) => event.preventDefault();
byId("more").onclick = showMore;
refresh();
