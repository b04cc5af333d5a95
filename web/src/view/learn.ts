// Choosing a lesson.

import type { Standing } from "../protocol";
import { words } from "../words";
import { offer } from "./actions";
import type { Controls } from "./controls";
import { choice, make } from "./dom";

export function lessonChoices(standing: Standing, controls: Controls): HTMLElement[] {
  const methods = standing.lessons.map(({ name, title }): [string, string] => [name, title]);
  const pupil = make("input", { type: "text", id: "pupil", value: standing.pupil, maxlength: "60" });
  pupil.addEventListener("change", () => controls.send({ do: "set", change: { pupil: pupil.value } }));
  const drill = offer(controls, "menu", words("web-drill"), { do: "drill" }, words("web-drill-note"));
  drill.id = "drill";
  drill.hidden = !standing.hasDrill;
  return [
    make("p", {}, words("web-learn-how")),
    choice("lesson", words("web-lesson"), methods, standing.lesson, (lesson) => controls.send({ do: "set", change: { lesson } })),
    make("div", { class: "field" }, make("label", { for: pupil.id }, words("web-pupil")), pupil),
    make(
      "div",
      { class: "list" },
      standing.hasCube && offer(controls, "menu", words("web-learn-this"), { do: "learn", onThisCube: true }),
      offer(controls, "menu", words("web-learn-scan"), { do: "learn", onThisCube: false }),
      drill,
    ),
  ];
}
