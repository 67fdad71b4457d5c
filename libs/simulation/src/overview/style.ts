/** The whole look of the report's page. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #fbf8f1; --ink: #241f18; --soft: #655c4e; --line: #ddd4c2; --careful: #1f6f8b; --careless: #c2571a; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #1b1916; --ink: #eee7da; --soft: #b0a693; --line: #3e382e; --careful: #62b8d6; --careless: #f0955a; }
}
body { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3 { font-family: Georgia, serif; line-height: 1.2; }
h1 { margin-bottom: 0.2rem; }
h2 { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--line); }
p { max-width: 46rem; color: var(--soft); }
.findings { max-width: 46rem; padding-left: 1.2rem; font-size: 1.08rem; }
.findings li { margin-bottom: 0.5rem; }
.table { overflow-x: auto; margin-bottom: 1rem; }
table { width: 100%; border-collapse: collapse; font-size: 0.92rem; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 0.25rem 0.5rem; border-bottom: 1px solid var(--line); text-align: right; }
th:first-child, .prose :is(th, td) { text-align: left; }
tbody th { min-width: 8rem; font-weight: 400; }
thead th { color: var(--soft); vertical-align: bottom; }
.bar { display: block; min-width: 4rem; padding: 0 0.3rem; white-space: nowrap; background: linear-gradient(to right, color-mix(in srgb, var(--careful) 28%, transparent) var(--share), transparent 0); }
.curve { padding: 0; font-size: 0.88rem; font-variant-numeric: tabular-nums; }
.curve li { display: grid; grid-template-columns: minmax(6rem, 25%) 1fr 6.4rem; gap: 0.9rem; align-items: center; line-height: 1.3; padding: 1px 0; }
.curve li > :last-child { color: var(--soft); }
.curve li:hover { background: color-mix(in srgb, var(--line) 45%, transparent); }
.track { position: relative; align-self: stretch; margin: -1px 0; background: linear-gradient(to right, var(--line) 1px, transparent 0) 0 / 25% 100%; border-right: 1px solid var(--line); }
.track > * { position: absolute; top: 50%; translate: -50% -50%; }
.track b { translate: 0 -50%; border-top: 2px solid var(--soft); }
i { display: inline-block; width: 10px; height: 10px; box-sizing: border-box; print-color-adjust: exact; }
.careful { border-radius: 50%; background: var(--careful); border: 2px solid var(--careful); }
.careless { rotate: 45deg; background: var(--careless); border: 2px solid var(--careless); }
.none { background: var(--paper); }
.scale > :last-child { display: flex; justify-content: space-between; }
.legend i { margin-right: 0.4rem; }
.legend span { margin-right: 1.2rem; }
`;
