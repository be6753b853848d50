// Reads the rendered page: its markup, and the visible text of its main content. Like Google, it takes
// shadow trees for part of the page.
(() => {
  const AROUND =
    "nav, aside, dialog, [role=navigation], [role=dialog], [role=alertdialog], [role=banner]";
  const LIMIT = 10 << 20;
  const shadowRoots = [];
  const [inMain, outside] = [[], []];
  const stack = document.body ? [[document.body, outside]] : [];
  while (stack.length > 0) {
    let [node, texts] = stack.pop();
    if (node.nodeType === Node.TEXT_NODE) texts?.push(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const isAround =
      node.matches(`script, style, noscript, ${AROUND}`) ||
      (texts === outside && node.matches("header, footer")) ||
      getComputedStyle(node).display === "none";
    if (isAround) texts = null;
    else if (texts && node.matches("main, [role=main]")) texts = inMain;
    if (node.shadowRoot) shadowRoots.push(node.shadowRoot);
    const assigned = node.localName === "slot" ? node.assignedNodes() : [];
    const children =
      assigned.length > 0
        ? assigned
        : (node.shadowRoot ?? node.contentDocument?.body ?? node).childNodes;
    for (const child of children) stack.push([child, texts]);
  }
  const cut = (text) => text.slice(0, LIMIT).toWellFormed();
  return {
    url: location.href,
    html: cut(document.documentElement?.getHTML({ shadowRoots }) ?? ""),
    main: cut(inMain.join(" ")),
    rest: cut(outside.join(" ")),
  };
})();
