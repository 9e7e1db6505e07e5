/**
 * All that runs in the browser. It is text, so that no bundler rewrites it, and it only shows and hides what
 * is already on the page, which reads well without it.
 */
export const SCRIPT = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const box = document.querySelector("#search");
const texts = new Map(all(".item, .mark").map((element) => [element, element.textContent.toLowerCase()]));

function search() {
  const words = box.value.toLowerCase().split(/\\s+/).filter(Boolean);
  const isOn = document.body.classList.toggle("searching", words.length > 0);
  for (const [element, text] of texts) element.classList.toggle("miss", !words.every((word) => text.includes(word)));
  for (const part of all("section, details, .rows, .scroll")) {
    part.hidden = isOn && !part.querySelector(".item:not(.miss)");
    if (part.matches("details")) part.open = isOn;
  }
  for (const figure of all("figure")) figure.hidden = isOn && !figure.querySelector(".mark:not(.miss)");
  const count = all(".item:not(.miss)").length;
  document.querySelector("output").value = isOn ? count + (count === 1 ? " match" : " matches") : "";
}

function clear() {
  box.value = "";
  search();
}

box.disabled = false;
box.oninput = search;
onkeydown = (event) => {
  if (event.key === "Escape" && box.value) clear();
  if (event.key !== "/" || event.target === box) return;
  event.preventDefault();
  box.focus();
};
// A link's target may be folded away, or hidden by the search.
onclick = (event) => {
  const target = document.getElementById(event.target.closest("a")?.getAttribute("href").slice(1));
  if (target?.closest(".miss, [hidden]")) clear();
  target?.closest("details")?.setAttribute("open", "");
};
onpointerover = document.onkeyup = (event) => {
  const anchor = event.target.closest?.(".node")?.getAttribute("href").slice(1);
  for (const edge of all(".edge")) edge.classList.toggle("miss", !!anchor && !edge.dataset.ends.split(" ").includes(anchor));
};
`;
