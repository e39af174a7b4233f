// A browser completes a whole field; this makes it complete the last of several comma-separated identifiers.
document.addEventListener("input", ({ target }) => {
  const options = target.list?.id.startsWith("known-") ? target.list.options : [];
  const before = target.value?.match(/^.*,\s*/)?.[0] ?? "";
  for (const option of options) {
    option.dataset.key ??= option.value;
    option.value = before + option.dataset.key;
  }
});

// Going to another tab saves this one first.
let edited = false;
document.addEventListener("change", () => (edited = true));
document.addEventListener("click", (event) => {
  const { part } = event.target.dataset;
  if (!part || !(edited || document.querySelector(".errornote"))) return;
  event.preventDefault();
  const form = event.target.closest("form");
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "_part", value: part }));
  form.submit();
});

document.addEventListener("formset:added", ({ target }) => target.querySelector("label > input").focus());
