/** The page's style sheet. A class that names a phase or a share only sets `--c`, for a bar, a dot and a key alike. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f7f5f0; --card: #fff; --well: #f2efe8; --line: #e2ddd2; --ink: #24211c; --dim: #69635a;
  --good: #1b7240; --warm: #955300; --bad: #b92f2a; --amber: #eda42c; --blue: #3f77d0; --teal: #5fc0cc;
  --violet: #9668d6; --green: #3fa367; --red: #dc5a50; --grey: #cbc5b9;
  --add: #e1f5e6; --del: #fde7e4; --tint: #fdf1da;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #15161a; --card: #1e2026; --well: #15161a; --line: #32353d; --ink: #e9e7e2; --dim: #a2a3a9;
    --good: #67d093; --warm: #f2b659; --bad: #f58a82; --amber: #d99a33; --blue: #5b8fe4; --grey: #50545e;
    --add: #16321f; --del: #3d1d1c; --tint: #382c15;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 58rem; margin: 0 auto; padding: 1.75rem 1rem 4rem; background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; -webkit-text-size-adjust: 100%;
}
h1 { margin: .25rem 0; font-size: clamp(1.6rem, 5vw, 2.3rem); line-height: 1.2; letter-spacing: -.02em; }
h1 span { display: inline-block; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.3rem; letter-spacing: -.01em; }
h3 { margin: 0; font-size: 1rem; }
p { margin: .35rem 0; }
code, pre, .id { font-family: var(--mono); font-size: .85rem; }
summary { cursor: pointer; }
.id { font-weight: 700; }
.dim, .omitted, .others, .legend { color: var(--dim); font-size: .875rem; }
.omitted { font-style: italic; }
.over, .group { color: var(--dim); font-size: .78rem; font-weight: 600; letter-spacing: .06em; text-transform: uppercase; }
.group { margin: 1.25rem 0 .5rem; }
.period::first-letter { text-transform: uppercase; }
.good, .plus, .calm { color: var(--good); }
.warm { color: var(--warm); }
.minus { color: var(--bad); }

nav, .cards, .pair, .graphs { display: grid; gap: .75rem; grid-template-columns: minmax(0, 1fr); }
nav { margin-top: 1.25rem; grid-template-columns: repeat(2, minmax(0, 1fr)); }
nav a, .card, .list { background: var(--card); border: 1px solid var(--line); border-radius: .7rem; }
nav a { container-type: inline-size; padding: .7rem .9rem; color: var(--dim); font-size: .85rem; line-height: 1.3; text-decoration: none; }
nav b { display: block; font-size: min(1.55rem, 18cqi); }
nav b[class=""] { color: var(--ink); }
.card { padding: .9rem 1rem; }
.more > summary { padding: .7rem 0; color: var(--dim); }

.ask { border-left: 4px solid var(--amber); }
.ask h3 { color: var(--dim); font-weight: 400; }
.ask .id { margin-right: .3rem; color: var(--ink); font-size: .95rem; }
.ask summary { padding: .35rem 0 0; color: var(--dim); font-size: .875rem; }
figure { margin: .6rem 0 0; }
figcaption { font-size: .8rem; font-weight: 600; }
.evidence { margin: .25rem 0; padding-left: .75rem; border-left: 2px solid var(--line); color: var(--dim); font-size: .8rem; white-space: pre-wrap; }
.run { display: block; margin: .6rem 0 .4rem; padding: .6rem .75rem; border-radius: .45rem; background: var(--tint); font-weight: 600; }
.run, .others code { -webkit-user-select: all; user-select: all; }
.others code { display: inline-block; margin: .15rem 0; padding: .1rem .4rem; border-radius: .3rem; background: var(--well); font-size: .78rem; }

.list > * { padding: 0 1rem; }
.list > * + * { border-top: 1px solid var(--line); }
.unit > summary { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; gap: .3rem .6rem; align-items: baseline; padding: .7rem 0; }
.unit > summary::-webkit-details-marker { display: none; }
.unit > summary::before { content: "›"; color: var(--dim); }
.unit[open] > summary::before { transform: rotate(90deg); }
.unit[open] { padding-bottom: .6rem; }
.name .id, .entry .id { margin-right: .3rem; }
.size { font: .8rem var(--mono); white-space: nowrap; }
.look, .strength { grid-column: 2 / -1; font-size: .875rem; }
.strength { color: var(--dim); }
.look b, .decision { padding: .1rem .45rem; border-radius: 1rem; background: var(--tint); color: var(--warm); font-size: .78rem; white-space: nowrap; }
.proof { margin: .4rem 0; padding-left: 1.2rem; font-size: .875rem; list-style: "✓  "; }
.proof ::marker { color: var(--good); }
.entry { padding-block: .4rem; font-size: .925rem; }
.fate { float: right; margin-left: .5rem; font-size: .8rem; }
.fate:not(.good) { color: var(--dim); }

.diff { margin: .6rem 0 .4rem; border: 1px solid var(--line); border-radius: .45rem; overflow-x: auto; tab-size: 4; }
.diff code { display: block; width: max-content; min-width: 100%; font-size: .76rem; }
.diff span { display: block; padding: 0 .6rem; }
.diff .file { padding-block: .35rem; background: var(--well); font-weight: 700; }
.hunk { color: var(--dim); }
.add { background: var(--add); }
.del { background: var(--del); }

.agent, .open { --c: var(--blue); }
.gauges { --c: var(--teal); }
.review, .other { --c: var(--violet); }
.landing, .landed { --c: var(--green); }
.person { --c: var(--amber); }
.waiting, .earlier, .idle { --c: var(--grey); }
.waste { --c: var(--red); }
rect, circle { fill: var(--c); }
circle { stroke: var(--card); stroke-width: 1.5; }
.key { display: inline-block; width: .7rem; height: .7rem; margin-right: .4rem; border-radius: .2rem; background: var(--c); }
.dot { --c: var(--ink); border-radius: 50%; }
.bar { display: block; width: 100%; height: .8rem; margin: .7rem 0; border-radius: .4rem; }
table { width: 100%; border-collapse: collapse; font-size: .875rem; }
th, td { padding: .2rem 0; vertical-align: top; overflow-wrap: normal; }
th { padding-left: 1.1rem; font-weight: 400; text-align: left; }
th .key { margin-left: -1.1rem; }
td { padding-left: .6rem; color: var(--dim); text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }

.lane, .activity { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 .5rem; align-items: center; }
.lane .id { font-size: .76rem; font-weight: 400; }
.lane svg { width: 100%; height: 22px; overflow: visible; }
.lane rect { height: 12px; transform: translateY(5px); }
.lane .waiting { height: 2px; transform: translateY(10px); }
.lane .person { height: 4px; transform: translateY(9px); }
.activity svg { width: 100%; height: 7rem; }
.ticks { display: flex; justify-content: space-between; margin-bottom: .3rem; border-bottom: 1px solid var(--line); color: var(--dim); font-size: .72rem; }
.legend { margin: .8rem 0 0; font-size: .8rem; }
.as-text ol { margin: 0 0 .75rem; padding-left: 1rem; list-style: none; }
.legend span { display: inline-block; margin-right: .7rem; }

.graphs { align-items: start; }
.graph { margin: 0; padding: 0; list-style: none; }
.graph li { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .5rem; }
.graph svg { height: 0; min-height: 100%; }
.graph path { fill: none; stroke: var(--grey); stroke-width: 2; }
.graph p { margin: 4px 0; line-height: 18px; }
.graph span { display: block; }

@media (min-width: 44rem) {
  body { padding-top: 3rem; }
  nav { grid-template-columns: repeat(4, minmax(0, 1fr)); }
  .lane, .activity { grid-template-columns: 12rem minmax(0, 1fr); }
  .pair, .graphs { grid-template-columns: repeat(2, minmax(0, 1fr)); }
}
`;
