// Uses a page as a screen reader does: by the roles and names that Chromium works out for it.

import { until } from "./common.mjs";
import { drawn } from "./playing.mjs";

export class Reader {
  constructor(tab) {
    this.tab = tab;
  }

  // The accessibility tree. Each node has a role, a name, states and children.
  async tree() {
    const { nodes } = await this.tab.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const read = (node) => {
      const children = (node.childIds ?? []).flatMap((id) => (byId.has(id) ? read(byId.get(id)) : []));
      if (node.ignored) return children;
      const states = Object.fromEntries(node.properties.map(({ name, value }) => [name, value.value]));
      return [{ role: node.role.value, name: node.name?.value, value: node.value?.value, states, children, element: node.backendDOMNodeId }];
    };
    return read(nodes.find((node) => !node.parentId))[0];
  }

  // Waits for a node, which may have to lie in a named group.
  find(role, name, group) {
    return until(`the ${role} "${name}"`, async () => {
      const tree = await this.tree();
      return findIn(group ? findIn(tree, "group", group) : tree, role, name);
    });
  }

  // The board's cells, row by row.
  async board() {
    const grid = await this.find("grid", "Board");
    return grid.children.map((row) => row.children.filter((cell) => cell.role === "gridcell"));
  }

  async focused() {
    return walk(await this.tree()).findLast((node) => node.states.focused);
  }

  // Runs a function on a node's element.
  async call({ element }, code, ...values) {
    const { object } = await this.tab.send("DOM.resolveNode", { backendNodeId: element });
    const call = { objectId: object.objectId, functionDeclaration: `function (...values) { return (${code})(this, ...values); }` };
    const reply = await this.tab.send("Runtime.callFunctionOn", { ...call, arguments: values.map((value) => ({ value })), returnByValue: true });
    return reply.result.value;
  }

  activate(node) {
    return this.call(node, (element) => element.click());
  }

  // The mirror follows 20 ms after a press. Until then, a button of the same name may be the old screen's.
  async press(name, group) {
    await this.activate(await this.find("button", name, group));
    await this.tab.run(() => new Promise((later) => setTimeout(later, 30)));
    await drawn(this.tab);
  }

  // Does something, and waits until the live region has said words that match. Gives the match.
  async hears(pattern, action) {
    const lines = async () => (await this.find("log", "")).children;
    const before = new Set((await lines()).map((line) => line.element));
    await action();
    return until(`${pattern} to be said`, async () => {
      const said = (await lines()).filter((line) => !before.has(line.element));
      const texts = said.flatMap(walk).filter((node) => node.role === "StaticText");
      return texts.map((text) => text.name).join("\n").match(pattern);
    });
  }

  // The middle of a node on the screen.
  middle(node) {
    return this.call(node, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }
}

const walk = (node) => (node ? [node, ...node.children.flatMap(walk)] : []);
const findIn = (tree, role, name) => walk(tree).find((node) => node.role === role && node.name === name);
