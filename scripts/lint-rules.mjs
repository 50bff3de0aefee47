import path from 'node:path';

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ filename: string, report(problem: { node: ImportNode, message: string }): void }} RuleContext */

const COMMON = /^(shared\/(show|formats)|renderer\/(link|stage))\//;

/** @param {string} file */
const gameOf = (file) => /(?:shared|renderer)\/games\/([^/]+)\//.exec(file.replaceAll('\\', '/'))?.[1];

/** A path pattern can't say "any game but my own", so this rule does. */
const separateGames = {
  /** @param {RuleContext} context */
  create(context) {
    const own = gameOf(context.filename);
    const isCommon = COMMON.test(path.relative('.', context.filename).replaceAll('\\', '/'));
    /** @param {ImportNode} node */
    const check = (node) => {
      const source = node.source?.value;
      if (!(own || isCommon) || typeof source !== 'string') return;
      const other = gameOf(source.startsWith('.') ? path.join(context.filename, '..', source) : source);
      if (other && other !== own)
        context.report({ node, message: `${own ?? 'What all games share'} may not import ${other}.` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'big-board' }, rules: { 'separate-games': separateGames } };
