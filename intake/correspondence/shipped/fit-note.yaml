title: Fit note
kind: request
intro: Ask for a note for work, because you are or have been ill.
questions:
  illness: {text: "What is keeping you from work?", type: text}
  first_day: {text: "What day should the note start?", type: date}
  last_day: {text: "What day should it end?", type: date, not_before: first_day, required: false, hint: Leave it empty if you do not know.}
  follows: {text: "Does it follow an earlier note for the same illness?", type: yes_no}
  changes: {text: "Could you work if something were changed, such as your hours?", type: text, required: false}
