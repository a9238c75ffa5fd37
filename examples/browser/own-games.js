// `serve.js` fills this list from `--rulesets`. Each entry is `['./my-game.js', () => import('./my-game.js')]`.
export default [];
