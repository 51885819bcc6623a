// A player who does whatever the screen offers.

/** Where on the screen each thing that can be pressed is. One question is much quicker than many. */
export const look = (app) =>
  app.read(() => {
    const middles = (selector) =>
      [...document.querySelectorAll(selector)]
        .map((element) => element.getBoundingClientRect())
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    const [buttons, targets, movable] = [".buttons button:not(.tool)", ".spot.target", ".spot.movable"].map(middles);
    return { buttons, targets, movable, selected: middles(".spot.selected")[0], isOver: middles(".status.over").length > 0 };
  });

/** Does one thing that the screen offers: with a button, by a tap or by dragging. */
export async function followTheMarks({ mouse }, { buttons, targets, movable, selected }, random) {
  const places = [buttons, targets, movable].find((places) => places.length > 0);
  const place = places[Math.floor(random() * places.length)];
  if (places !== targets || !selected || random() < 0.7) return mouse.click(...place);
  await mouse.move(...selected);
  await mouse.down();
  await mouse.move(...place);
  await mouse.up();
}
