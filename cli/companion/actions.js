/**
 * @typedef {{ id: string, title: string, actions: { args: object, title: string }[] }} Command
 * @typedef {(route: string, body: object) => Promise<void>} Post
 * @typedef {import('@companion-module/base').CompanionActionDefinition} Action
 */

/**
 * A command with several variants gets a dropdown. Any other command gets a text field for its arguments.
 * @param {Command} command
 * @param {Post} post
 * @returns {Action}
 */
function actionFor({ id, title, actions }, post) {
  const choices = actions.map((action) => ({ id: JSON.stringify(action.args), label: action.title }));
  return {
    name: title,
    description: id,
    options: [
      choices.length > 1
        ? { type: 'dropdown', id: 'args', label: 'Which', choices, default: choices[0]?.id ?? '' }
        : { type: 'textinput', id: 'args', label: 'Arguments, as JSON', default: '' },
    ],
    callback: ({ options }) => post('command', { id, args: JSON.parse(String(options.args || '{}')) }),
  };
}

/**
 * @param {Command[]} commands
 * @param {Post} post
 * @returns {Record<string, Action>}
 */
export function actionsFor(commands, post) {
  return {
    ...Object.fromEntries(commands.map((command) => [command.id, actionFor(command, post)])),
    'press-key': {
      name: 'Press a key',
      options: [{ type: 'textinput', id: 'key', label: 'Key, such as Ctrl+M', default: 'Enter' }],
      callback: ({ options }) => post('key', { key: options.key }),
    },
  };
}
