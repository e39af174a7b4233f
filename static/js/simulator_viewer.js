// Opens a picture over the page. Zooming keeps its middle in view, and dragging moves it.
const viewer = document.querySelector("#viewer");
const frame = viewer.querySelector("div");
const zoom = viewer.querySelector("#zoom");

document.addEventListener("click", ({ target }) => {
  const picture = target.closest("[data-zoom]")?.querySelector("img");
  if (!picture) return;
  frame.replaceChildren(Object.assign(picture.cloneNode(), { draggable: false }));
  viewer.showModal();
  // A wide picture on an upright phone fills the height, and is scrolled sideways.
  const { naturalWidth, naturalHeight } = picture;
  const filling = (frame.clientHeight * naturalWidth) / (naturalHeight * frame.clientWidth);
  zoom.value = 100 * filling || 100; // the slider keeps it within its range
  frame.firstChild.style.width = `${zoom.value}%`;
  frame.scrollTo(0, 0);
});

zoom.addEventListener("input", () => {
  const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
  frame.firstChild.style.width = `${zoom.value}%`;
  frame.scrollTo(across * frame.scrollWidth - frame.clientWidth / 2, down * frame.scrollHeight - frame.clientHeight / 2);
});

frame.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
  if (buttons && pointerType === "mouse") frame.scrollBy(-movementX, -movementY);
});
