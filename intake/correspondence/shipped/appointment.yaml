title: Appointment
kind: request
intro: If you feel unwell now, go back and choose “Tell us what is wrong”.
questions:
  need: {text: "What do you need?", options: [A new appointment, To move one, To cancel one]}
  which: {text: "When is the one that you have?", type: line, when: need != A new appointment}
  reason: {text: "What is it for?", type: text, when: need != To cancel one}
  times:
    text: When suits you?
    type: choices
    required: false
    options: [Morning, Afternoon, Evening]
    when: need != To cancel one
  help: {text: "Do you need an interpreter, or other help?", type: line, required: false, when: need != To cancel one}
