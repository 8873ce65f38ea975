export const STYLE = `
:root { color-scheme: light dark;
  --page: light-dark(#ffffff, #0d1117); --ink: light-dark(#1f2328, #e6edf3); --soft: light-dark(#59636e, #9da7b1);
  --line: light-dark(#d1d9e0, #30363d); --fill: light-dark(#f0f3f6, #1c222b); --accent: light-dark(#0969da, #58a6ff);
  --good: light-dark(#1a7f37, #3fb950); --bad: light-dark(#cf222e, #f85149); --unsure: light-dark(#9a6700, #d29922); --neutral: var(--accent); }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 58rem; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 1rem; padding: .6rem 1rem; border-left: .35rem solid var(--tone); background: var(--fill); font-size: 1.35rem; }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem; }
h1 small { display: block; color: var(--tone); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase; }
code { padding: .05em .3em; border-radius: .3em; background: color-mix(in srgb, var(--soft) 16%, transparent); font: .9em ui-monospace, monospace; }
section { margin-top: 1.5rem; border-top: 1px solid var(--line); } section section { border: 0; }
h2 { margin: .8rem 0; font-size: 1.15rem; } h3 { margin: .8rem 0; font-size: 1rem; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.scroll { margin: .8rem 0; overflow-x: auto; } .hint { margin: .8rem 0 -.6rem; color: var(--accent); font-size: .85rem; text-align: right; }
table { border-collapse: separate; border-spacing: 0; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--line); text-align: right; }
thead th { color: var(--soft); font-size: .85rem; }
tr > :first-child { position: sticky; left: 0; background: var(--page); }
th button { all: unset; cursor: pointer; } th button:focus-visible { outline: 2px solid var(--accent); }
th button::after { content: ' ↕'; } [aria-sort=ascending] button::after { content: ' ↑'; } [aria-sort=descending] button::after { content: ' ↓'; }
td:not(.words), thead th { white-space: nowrap; } .words { text-align: left; } .key { font-weight: 700; }
.down { color: var(--bad); } .up { color: var(--good); } .down, .up { font-size: .85em; white-space: nowrap; }
footer, caption, figcaption { color: var(--soft); font-size: .85rem; text-align: left; } footer { margin-top: 1.5rem; }
.heat tbody td { min-width: 3rem; border: 2px solid var(--page); text-align: center; background: color-mix(in srgb, var(--hue) calc(var(--share) * 55%), var(--fill)); }
.heat th { border: 0; white-space: nowrap; } .heat thead th { text-align: center; } .heat small { display: block; }
.heat.two tbody td { padding: .9rem .7rem; min-width: 6.5rem; } .heat.two b { font-size: 1.3rem; }
.heat.many { font-size: .8rem; } .heat.many tbody td { min-width: 2rem; padding: .2rem; } .heat.many thead th { padding: .3rem 0; vertical-align: bottom; } .heat.many thead span { writing-mode: vertical-rl; }
figure { margin: 1rem 0; } svg { display: block; width: 100%; max-width: 30rem; height: auto; }
svg text { fill: var(--soft); font-size: 13px; } .grid { stroke: var(--line); }
.curve { fill: none; stroke: var(--accent); stroke-width: 2.5; } .curve.before { stroke: var(--soft); stroke-dasharray: 6 4; stroke-width: 2; }
circle { fill: var(--accent); stroke: var(--page); stroke-width: 2; }
.explorer { display: flex; flex-wrap: wrap; gap: 0 2rem; align-items: center; } .explorer > * { flex: 1 1 18rem; }
input { display: block; width: 100%; height: 2.5rem; accent-color: var(--accent); }
dl { display: grid; grid-template-columns: 1fr auto; gap: .2rem 1rem; font-variant-numeric: tabular-nums; } dd { margin: 0; font-weight: 600; text-align: right; }
@media (max-width: 30rem) {
  body { padding: 1rem .7rem; font-size: 15px; } h1 { font-size: 1.15rem; } table { font-size: .85rem; } th, td { padding: .3rem .4rem; }
  tr > :first-child { width: 7rem; min-width: 5rem; max-width: 9rem; white-space: normal !important; }
  tr > :first-child code { overflow-wrap: anywhere; }
  td .down, td .up { display: block; }
}
`;
