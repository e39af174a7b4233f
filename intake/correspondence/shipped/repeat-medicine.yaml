title: Repeat medicine
kind: request
questions:
  medicines: {text: "Which medicines do you need?", type: medicines, required: false}
  others:
    text: Which medicines do you need that are not ticked?
    hint: Copy the name and strength from the box.
    type: text
    required: false
  left:
    text: How much do you have left?
    options: [None, A day or two, Three to seven days, More than a week]
  vital:
    text: Is any of them insulin, a steroid tablet, a reliever inhaler, or for fits, blood clots, a transplant or Parkinson's?
    options: [Yes, No, I'm not sure]
    when: {any: [left = None, left = A day or two]}
  trouble: {text: "Any side effects, or anything else we should know?", type: text, required: false}
rules:
  - when: vital
    urgency: urgent
    because: Running out of a medicine that may not be safe to miss
    source: An estimate, for the clinic to check
    advice: If you will miss a dose today, ask a pharmacy for an emergency supply.
  - when: {any: [left = None, left = A day or two]}
    naming: [insulin, prednisolone, prednisone, fludrocortisone, dexamethasone, salbutamol, terbutaline, anticonvulsant,
      anticoagulant, immunosuppressant, parkinsons_medicine, clozapine, lithium, methadone, adrenaline_autoinjector]
    urgency: urgent
    because: Running out of a medicine that may not be safe to miss
    source: An estimate, for the clinic to check
    advice: If you will miss a dose today, ask a pharmacy for an emergency supply.
  - {when: left = None, because: Has run out}
