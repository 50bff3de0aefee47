import path from 'node:path';
import { crossing } from './borders.mjs';

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ filename: string, report(problem: { node: ImportNode, message: string }): void }} RuleContext */

/** @param {string} file */
const inProject = (file) => path.relative(path.join(import.meta.dirname, '..'), file).replaceAll('\\', '/');

/** A pattern can't say "any game but my own", or follow a relative path, so this rule does. */
const borders = {
  /** @param {RuleContext} context */
  create(context) {
    /** @param {ImportNode} node */
    const check = (node) => {
      const source = node.source?.value;
      if (typeof source !== 'string' || !/^(\.|@shared\/)/.test(source)) return;
      const target = source.startsWith('.')
        ? inProject(path.join(context.filename, '..', source))
        : source.slice(1);
      const message = crossing(inProject(context.filename), target);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'big-board' }, rules: { borders } };
