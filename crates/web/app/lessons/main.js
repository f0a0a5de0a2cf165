// The page of one lesson: `lesson.html?name=captures#2` is the second task of that one.

import { clamp } from "../board/layout.js";
import { openPage, orElse } from "../exercise/page.js";
import { find } from "../ui/dom.js";

const { client, drill, progress, settings, sounds } = openPage({ next: () => go(index + 1), previews: true });
const name = new URLSearchParams(location.search).get("name");
const lesson = await orElse(client.insist({ type: "lesson", name }), () => client.insist({ type: "lesson", name: null }));
const { tasks, theme } = lesson;
const marks = tasks.map(() => document.createElement("i"));
const card = find("#result");
let index = 0;

document.title = `${lesson.title} · Mancala`;
find("h1").textContent = find("#title").textContent = lesson.title;
find("#steps").append(...marks);
find("#verdict").textContent = theme ? "Lesson done!" : "You know the rules!";
Object.assign(find("#onward"), { href: `lesson.html?name=${lesson.next}`, hidden: !lesson.next });
Object.assign(find("#practise"), { href: `puzzles.html?theme=${theme}`, hidden: !theme });
find("#play").hidden = Boolean(theme && lesson.next);
find("#onward").classList.toggle("primary", Boolean(theme));

find("#back").addEventListener("click", () => go(card.hidden && drill.phase !== "done" ? index - 1 : index));
drill.addEventListener("change", () => (find("#back").ariaDisabled = String(index === 0 && drill.phase !== "done")));
drill.addEventListener("solved", () => {
  marks[index].classList.add("passed");
  if (index === tasks.length - 1) progress.finishLesson(lesson.name);
});
go(clamp(0, Math.trunc(Number(location.hash.slice(1))) - 1 || 0, tasks.length - 1));

/** @param {number} to A task, or past the last. */
function go(to) {
  if (to < 0) return;
  if (to >= tasks.length) return drill.phase === "done" ? finish() : location.assign("learn.html");
  index = to;
  card.hidden = true;
  find("#next").classList.remove("spent");
  history.replaceState(null, "", `?name=${lesson.name}#${index + 1}`);
  marks.forEach((mark, other) => mark.classList.toggle("current", other === index));
  find("#steps").ariaLabel = `Step ${index + 1} of ${tasks.length}`;
  drill.begin(tasks[index]);
}

function finish() {
  card.hidden = false;
  find("#next").classList.add("spent");
  find("#verdict").focus();
  sounds.fanfare();
  settings.set({ welcomed: true });
}
